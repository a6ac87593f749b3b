# What is the risk under a shift when the anchor is seen through noise? `csweep studies proxy-anchor` lists every parameter.
study: proxy-anchor
grid: # every combination is a cell
  method: [ols, ar, par, xpar]
  rho: [0.25, 0.5, 1] # the share of a proxy's variance that is signal
fixed:
  n: 1000 # training rows
stop:
  precision: 0.01 # half-width of the 95% interval over the estimate

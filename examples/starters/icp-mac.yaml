# How often is the set of causes recovered wrongly? `csweep studies icp-mac` lists every parameter.
study: icp-mac
grid: # every combination is a cell
  m: [4, 8] # predictors
  envs: 1..2 # environments
  sigma2: { from: 1, to: 10, points: 5, scale: log } # noise variance
fixed:
  k: any # size of the support
  n: 100 # samples per environment
stop:
  precision: 0.05 # half-width of the 95% interval over the estimate

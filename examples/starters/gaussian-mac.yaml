# How often are k senders decoded wrongly? `csweep studies gaussian-mac` lists every parameter.
study: gaussian-mac
grid: # every combination is a cell
  k: [1, 2] # senders
  sigma2: { from: 1, to: 4, points: 5, scale: log } # noise variance
fixed:
  m: 8 # codewords per sender
  n: 16 # length of a codeword
stop:
  precision: 0.05 # half-width of the 95% interval over the estimate

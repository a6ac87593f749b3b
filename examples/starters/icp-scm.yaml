# How often does invariant causal prediction find the causes? `csweep studies icp-scm` lists every parameter.
study: icp-scm
grid: # every combination is a cell
  test: [robust, normal]
  n: [50, 100, 200] # samples per environment
fixed:
  m: 4 # predictors
stop:
  abs_precision: 0.02 # half-width of the 95% interval

# Do more environments help or hurt? Decoded one by one, each is another chance to err; pooled, each adds signal.
#   csweep plot pooling --x envs --series pooling --y p_err -o pooling.svg
study: icp-mac
grid:
  pooling: [separate, pooled]
  envs: 1..8
fixed:
  m: 12
  n: 50
  sigma2: 1.5
stop:
  precision: 0.02

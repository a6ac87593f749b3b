# How long must codewords be as senders are added, each sending 3 bits at 0 dB?
study: gaussian-mac
grid:
  k: [1, 2, 3]
  n: [8, 12, 16, 24, 32]
  design_seed: 1..5
fixed:
  m: 8
  sigma2: 1
stop:
  precision: 0.1
  max_trials: 2e5

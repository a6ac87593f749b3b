# How many samples and environments does ICP need to find the causes?
study: icp-scm
grid:
  test: [normal, chow]
  envs: [2, 4, 8]
  n: [10, 30, 100, 300, 1000, 10000, 1000000]
fixed:
  strength: 0.5
stop:
  metric: power
  abs_precision: 0.01

# Experiment 4: aiming at a shift pays if it comes, and costs if it does not.
study: proxy-anchor
grid:
  shifted: [true, false]
  method: [ols, ar, tar]
fixed:
  model: targeting
  lambda: 4
  n: 10000
stop:
  trials: 10000

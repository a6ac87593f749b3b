# Experiment 2: believing that rho is 0.4, we read the training loss as a worst case. Below 0.4 it is too low.
study: proxy-anchor
grid:
  method: [ols, par]
  rho: { from: 0.05, to: 1, step: 0.05 }
fixed:
  model: proxy-noise
  lambda: 5
  assumed_rho: 0.4
  n: 1000
stop:
  trials: 1000

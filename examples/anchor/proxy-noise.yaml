# Experiment 1 of Oberst et al.: one noisy proxy loses robustness, and a second wins it back, given enough rows.
study: proxy-anchor
grid:
  n: [250, 2500]
  method: [ols, ar, par, xpar]
  rho: { from: 0.05, to: 1, step: 0.05 }
fixed:
  model: proxy-noise
  lambda: 5
stop:
  trials: 5000

# The chance of choosing the wrong causes among m predictors, as the noise falls.
# Counting errors would stop near 1e-7. Here every point, down to below 1e-30, is measured to ±2%.
study: icp-mac
grid:
  m: [8, 32]
  sigma2: [4, 2, 1, 0.5, 0.25, 0.125]
stop:
  precision: 0.02

# With no confounding at all, noise and few rows make the 5% test reject far more often than 5%.
study: confounding
grid:
  n: [20, 100, 1000, 10000]
fixed:
  d: 10
  strength: 0
  noise: 1
stop:
  trials: 10000

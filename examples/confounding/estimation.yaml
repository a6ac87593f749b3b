# How well the estimate follows the true strength, on the authors' random models.
study: confounding
grid:
  d: [10, 20, 50, 100]
fixed:
  n: 10000
stop:
  trials: 1000

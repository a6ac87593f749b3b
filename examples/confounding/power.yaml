# The test's level, at strength 0, and its power.
study: confounding
grid:
  d: [5, 10, 20]
  strength: { from: 0, to: 1, step: 0.2 }
stop:
  metric: rejected
  abs_precision: 0.01

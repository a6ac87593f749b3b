# How well is the strength of confounding estimated? `csweep studies confounding` lists every parameter.
study: confounding
grid: # every combination is a cell
  d: [5, 10, 20] # predictors
  strength: [0, 0.5, 1]
fixed:
  n: 10000 # rows
stop:
  abs_precision: 0.01 # half-width of the 95% interval

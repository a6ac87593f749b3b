# How much penalty suits a model of your own, tested under the shift that its file gives.
study: proxy-anchor
grid:
  method: [ar, par, xpar]
  lambda: [0, 1, 3, 10, 30]
fixed:
  model: own-model.json
  n: 500
stop:
  precision: 0.01

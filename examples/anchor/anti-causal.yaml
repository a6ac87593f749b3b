# Experiment 3: predictors 1 to 3 cause the target and 4 to 6 are its effects, whose anchors have noisier proxies.
study: proxy-anchor
grid:
  method: [ar, par, xpar]
  predictor: 1..6
fixed:
  model: anti-causal
  lambda: 5
  n: 10000
stop:
  trials: 1000

study: ./coin.ts
grid:
  p: { from: 0.1, to: 0.9, step: 0.2 }
stop:
  precision: 0.01 # of heads, the first metric

# How far is invariant causal prediction from the best possible decoder?
# ICP uses all environments together, so the others are pooled too. It needs environments that differ.
study: icp-mac
grid:
  decoder: [min-distance, best-subset, icp, icp-chow]
  sigma2: { from: 0.25, to: 64, points: 9, scale: log }
fixed:
  m: 6
  design: shifted
  pooling: pooled
stop:
  precision: 0.05
  max_trials: 1e6

/**
 * The mean size of the values that lie beyond all `n` of a sample, whose largest are `tail`: two or more, positive
 * and descending.
 *
 * They are taken to go on as a power law, Pr[X > x] ∝ x^(−1/γ), with Hill's estimate of γ from up to √n of the largest.
 * That has 1/(1 − γ) times the largest value as its mean, and none from γ = 1. But a few bursts among small values also
 * give such a γ, so it is taken no further than 1, and values rarer than one in n² are left out. The factor is then at
 * most ln n.
 */
export function meanBeyondSample(tail: readonly number[], n: number): number {
  const last = Math.min(tail.length - 1, Math.floor(Math.sqrt(n)));
  let excess = 1;
  for (let i = 0; i < last; i++) excess *= tail[i] / tail[last];
  const gamma = Math.min(1, Math.log(excess) / last);
  // A stop rule tends to end a cell while its largest value happens to be small, so the law's own largest counts too.
  const largest = Math.max(tail[0], tail[last] * (last + 1) ** gamma);
  const factor = gamma < 1 ? -Math.expm1((gamma - 1) * Math.log(n)) / (1 - gamma) : Math.log(n);
  return largest * Math.max(1, factor);
}

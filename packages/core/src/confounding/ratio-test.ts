import type { Rng } from '../numeric/rng';
import { fitWithNoise, type NoisyFit, type SumsOfSquares } from './noisy-likelihood';

/** With r·l_j at least this, the noise plays no part. */
const STRONG = 1e4;

interface Sampling {
  draws: number;
  /** Drawing stops once this many have reached the ratio, which keeps a p-value valid (Besag and Clifford's rule). */
  enough: number;
}

/**
 * The p-value of the likelihood ratio for c = 0. The ratio's distribution depends on r, which few rows hardly
 * determine, so this is the largest among the likeliest r and the two extremes.
 */
export function ratioPValue(
  { eigenvalues, degrees }: SumsOfSquares,
  { gain, nullSignal }: NoisyFit,
  rng: Rng,
  { draws, enough }: Sampling,
): number {
  if (gain === 0) return 1;

  /** The share of unconfounded samples, with r = `signal`, whose gain is at least this one. */
  function tail(signal: number): number {
    const explained = new Float64Array(eigenvalues.length);
    let reached = 0;
    for (let drawn = 1; drawn <= draws; drawn++) {
      rng.fillNormal(explained);
      for (let j = 0; j < explained.length; j++)
        explained[j] = explained[j] ** 2 * (1 + signal * eigenvalues[j]);
      const draw = { eigenvalues, explained, residual: rng.chiSquared(degrees), degrees };
      if (fitWithNoise(draw).gain >= gain && ++reached === enough) return reached / drawn;
    }
    return (reached + 1) / (draws + 1);
  }

  const strong = STRONG / Math.min(...eigenvalues);
  const signals = new Set([0, Math.min(nullSignal, strong), strong]);
  return Math.max(...[...signals].map(tail));
}

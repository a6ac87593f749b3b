import type { Rng } from './rng';

/** The first index whose entry exceeds a uniform share of the last. */
export function pickFrom(rng: Rng, cumulative: Float64Array): number {
  const pick = rng.unit() * cumulative[cumulative.length - 1];
  let low = 0;
  // Halving without a branch, which would be mispredicted every other time.
  for (let left = cumulative.length; left > 1; left -= left >> 1)
    low += (left >> 1) & -Number(cumulative[low + (left >> 1) - 1] <= pick);
  return low;
}

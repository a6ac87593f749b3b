import { pickedSumTail, type RowGroup } from './saddlepoint';

/** Groups per standard deviation. */
const FINENESS = 10;

/** Groups of residuals with close values: the rows in each, and their mean. No group straddles 0. */
export type Histogram = Omit<RowGroup, 'chance'>[];

/** Merges the residuals, so that their permutation tails cost little per row. `spread` is their root mean square. */
export function histogramOf(residuals: Float64Array, spread: number): Histogram {
  // No residual is more than √rows standard deviations in size.
  const middle = Math.ceil(FINENESS * Math.sqrt(residuals.length) + 1);
  const scale = FINENESS / spread;
  const [counts, sums] = [new Float64Array(2 * middle), new Float64Array(2 * middle)];
  for (let i = 0; i < residuals.length; i++) {
    const group = (middle + scale * residuals[i]) | 0;
    counts[group]++;
    sums[group] += residuals[i];
  }
  const histogram: Histogram = [];
  for (let group = 0; group < counts.length; group++)
    if (counts[group] > 0) histogram.push({ count: counts[group], value: sums[group] / counts[group] });
  return histogram;
}

/** The largest sum of so many rows. Sorting the groups would take longer. */
function largestSum(groups: readonly RowGroup[], picks: number): number {
  let sum = 0;
  for (let left = picks, ceiling = Infinity; left > 0; ) {
    let largest = -Infinity;
    let rows = 0;
    for (const { count, value } of groups) {
      if (value >= ceiling || value < largest) continue;
      rows = count + (value === largest ? rows : 0);
      largest = value;
    }
    sum += Math.min(left, rows) * largest;
    [left, ceiling] = [left - rows, largest];
  }
  return sum;
}

/**
 * Twice the chance that the residuals of `size` rows drawn at random, or their `magnitudes`, sum to at least
 * `score` standard deviations of one term from their expectation, on the same side.
 */
export function permutationTail(
  histogram: Histogram,
  size: number,
  magnitudes: boolean,
  score: number,
): number {
  const rows = histogram.reduce((sum, { count }) => sum + count, 0);
  const side = score > 0 ? 1 : -1;
  const term = (value: number): number => side * (magnitudes ? Math.abs(value) : value);
  const mean = histogram.reduce((sum, { count, value }) => sum + (count * term(value)) / rows, 0);
  const variance = histogram.reduce(
    (sum, { count, value }) => sum + (count * (term(value) - mean) ** 2) / rows,
    0,
  );
  if (!(variance > 1e-14 * mean * mean)) return 1;
  const [scale, chance] = [1 / Math.sqrt(variance), size / rows];
  const groups = histogram.map(({ count, value }) => ({
    count,
    value: (term(value) - mean) * scale,
    chance,
  }));
  // Merging can put the observed sum out of reach.
  return Math.min(1, 2 * pickedSumTail(groups, size, Math.min(largestSum(groups, size), Math.abs(score))));
}

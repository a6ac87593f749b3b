import { MeanTally } from '@csweep/sweep/tally/mean';
import { type Estimate, TWO_SIDED_95 } from '@csweep/sweep/tally/metric-tally';
import { extent, isNumber, numberOrNull, type Row, sum } from './rows';

export type Range = readonly [number, number];

export const UNBOUNDED: Range = [-Infinity, Infinity];

/** A column's value with its interval, or null if it has no value. An exact value is its own interval. */
export function estimateIn(row: Row, column: string, isExact = false): Estimate | null {
  const value = row[column];
  if (!isNumber(value)) return null;
  if (isExact) return { value, lo: value, hi: value };
  return { value, lo: numberOrNull(row[`${column}_lo`]), hi: numberOrNull(row[`${column}_hi`]) };
}

/** Writes an estimate as the three columns of a row. */
export function estimateColumns(name: string, estimate: Partial<Estimate> | null): Row {
  return {
    [name]: numberOrNull(estimate?.value),
    [`${name}_lo`]: numberOrNull(estimate?.lo),
    [`${name}_hi`]: numberOrNull(estimate?.hi),
  };
}

/** How far below and above the mean of `values` its 95% interval reaches, judged by their spread. */
function reachOfSpread(values: readonly number[]): [number, number] {
  const n = values.length;
  // In units of the largest, since the square of a rare event's probability underflows.
  const unit = extent(values.map(Math.abs))[1];
  const scaled = values.map((value) => value / unit);
  const tally = new MeanTally('replicates');
  for (const value of scaled) tally.add(value);
  const { value: mean, lo, hi } = tally.estimate(TWO_SIDED_95);
  const reach = [mean - Number(lo), Number(hi) - mean];

  // A few bad designs carry most of a mean error rate, and a sample that lacks them shows little skew. But
  // its values still differ by factors, so the side away from zero grows with the relative standard error.
  const error = Math.sqrt(sum(scaled.map((value) => (value - mean) ** 2)) / (n - 1) / n);
  const relative = (error * Math.abs(mean)) / (sum(scaled.map(Math.abs)) / n) ** 2;
  const growth = Math.exp(relative * (1 + 3 * relative));
  const far = mean > 0 ? 1 : 0;
  reach[far] = Math.max(reach[far], Math.min(...reach) * growth);
  return [unit * reach[0], unit * reach[1]];
}

/** The mean of independent replicates, with an interval for the mean of the population that they came from. */
export function meanOfReplicates(replicates: readonly Estimate[], range: Range = UNBOUNDED): Estimate {
  const n = replicates.length;
  const values = replicates.map(({ value }) => value);
  const value = sum(values) / n;
  if (n < 2) return { value, lo: null, hi: null };
  const hasSpread = values.some((other) => other !== values[0]);
  const spread = hasSpread ? reachOfSpread(values) : [0, 0];
  // Replicates can agree by luck, as when none saw an event, so their own errors set a least width.
  const [below, above] = (['lo', 'hi'] as const).map((end, side) => {
    const own = replicates.map((replicate) =>
      Math.abs((replicate[end] ?? replicate.value) - replicate.value),
    );
    return hasSpread ? Math.max(spread[side], own.reduce((a, b) => Math.hypot(a, b)) / n) : sum(own) / n;
  });
  return { value, lo: Math.max(range[0], value - below), hi: Math.min(range[1], value + above) };
}

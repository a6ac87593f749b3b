import { type Estimate, kindOf, type NamedMetric, TWO_SIDED_95 } from '@csweep/sweep';
import type { TrialValues } from './cell-source';
import { type Contrast, differenceOf, independentContrast, ratioOf } from './contrast';
import { studentInterval, UNBOUNDED, widened } from './interval';
import { rangeOf } from './outline';
import { isNumber, sum } from './rows';

interface PairedSample {
  estimate: Estimate;
  influences: number[];
}

function pairedSample(metric: NamedMetric, [xs, ys]: TrialValues, trials: number): PairedSample | undefined {
  const tally = kindOf(metric).emptyTally(metric);
  for (let i = 0; i < trials; i++) if (!Number.isNaN(xs[i])) tally.add(ys ? [xs[i], ys[i]] : xs[i]);
  const { observed } = tally;
  const estimate = observed > 1 ? tally.estimate(TWO_SIDED_95) : undefined;
  if (!estimate || !isNumber(estimate.value)) return undefined;
  const influence = tally.influence();
  const influences = Array.from({ length: trials }, (_, i) =>
    Number.isNaN(xs[i]) ? 0 : (influence(xs[i], ys?.[i]) * trials) / observed,
  );
  return { estimate, influences };
}

function correlationOf(a: number[], b: number[]): number {
  const centred = (values: number[]): number[] => {
    const mean = sum(values) / values.length;
    return values.map((value) => value - mean);
  };
  const [x, y] = [a, b].map(centred);
  const dot = (u: number[], v: number[]): number => u.reduce((total, value, i) => total + value * v[i], 0);
  return dot(x, y) / Math.sqrt(dot(x, x)) / Math.sqrt(dot(y, y)) || 0;
}

/** Student's interval on the pairs, which for a mean is the paired t interval, stretched by skew. */
function smoothContrast(metric: NamedMetric, a: PairedSample, b: PairedSample): Contrast {
  const reach = (ofA: number, ofB: number): number[] => {
    const { value, lo, hi } = studentInterval(
      a.influences.map((each, i) => each / ofA - b.influences[i] / ofB),
    );
    return [lo - value, hi - value];
  };
  const [top, bottom] = [a.estimate.value, b.estimate.value];
  const gap = top - bottom;
  // Pairs that all differ by the same only limit the chance of one that does not, as equal values do in a mean.
  const [least, most] = rangeOf(metric);
  const typical = sum(b.influences.map(Math.abs)) / b.influences.length;
  const size = Number.isFinite(most - least) ? most - least : Math.abs(gap) || typical;
  const unseen = -Math.expm1(Math.log(TWO_SIDED_95.tail) / a.influences.length) * size;
  const [below, above] = reach(1, 1);
  const difference = { value: gap, lo: gap + Math.min(below, -unseen), hi: gap + Math.max(above, unseen) };
  const isClearOfZero = ({ lo, hi }: Estimate): boolean => Number(lo) > 0 || Number(hi) < 0;
  if (!isClearOfZero(a.estimate) || !isClearOfZero(b.estimate))
    return { difference, ratio: ratioOf(a.estimate, b.estimate, correlationOf(a.influences, b.influences)) };
  const value = top / bottom;
  const [lo, hi] = reach(top, bottom)
    .map((end) => value * Math.exp(end))
    .sort((x, y) => x - y);
  const floor = { value, lo: value - unseen / Math.abs(bottom), hi: value + unseen / Math.abs(bottom) };
  return { difference, ratio: widened({ value, lo, hi }, floor, UNBOUNDED) };
}

const widthOf = (estimate: Estimate | null): number =>
  (estimate?.hi ?? Infinity) - (estimate?.lo ?? -Infinity);

/**
 * Contrasts two cells that had the same random numbers, on the trials that both ran. `whole` holds their estimates
 * from all trials, which tell more when one cell ran much longer and the pairs have little in common.
 */
export function contrastOfTrials(
  metric: NamedMetric,
  values: TrialValues[],
  whole: Estimate[],
): (Contrast & { pairs: number }) | undefined {
  const pairs = Math.min(...values.map(([xs]) => xs?.length ?? 0));
  const [a, b] = values.map((side) => pairedSample(metric, side, pairs));
  if (!a || !b) return undefined;
  const correlation = correlationOf(a.influences, b.influences);
  const paired = kindOf(metric).isRankBased
    ? {
        difference: differenceOf(a.estimate, b.estimate, correlation),
        ratio: ratioOf(a.estimate, b.estimate, correlation),
      }
    : smoothContrast(metric, a, b);
  const hasMoreTrials = a.estimate.value !== whole[0].value || b.estimate.value !== whole[1].value;
  if (!hasMoreTrials || correlation < 0) return { ...paired, pairs };
  const apart = independentContrast(whole[0], whole[1]);
  return {
    difference: widthOf(apart.difference) < widthOf(paired.difference) ? apart.difference : paired.difference,
    ratio: widthOf(apart.ratio) < widthOf(paired.ratio) ? apart.ratio : (paired.ratio ?? apart.ratio),
    pairs,
  };
}

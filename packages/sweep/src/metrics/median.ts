import { declaredRange, type Kind, RANGE_RULE, type RangeOption } from './kind';
import type { ValueRecorder } from './metric-tally';
import { QuantileTally, savedRanksSchema } from './quantile';

/** As for any quantile, with a second, coarser zone around each quartile. */
function allowedGap(from: number, to: number, count: number, root: number): number {
  const middle = (from + to) / 2;
  const offCentre = Math.abs(middle - count / 2);
  const margin = 2 * root + (to - from) / 2;
  const forMedian = root / 16 + Math.max(0, offCentre - margin) / 3;
  const forQuartiles = root / 4 + Math.max(0, Math.abs(offCentre - count / 4) - margin) / 3;
  return Math.min(forMedian, forQuartiles);
}

/** A median and quartiles. */
export class MedianTally extends QuantileTally {
  constructor(name: string) {
    super(name, 0.5, allowedGap);
  }

  extras(): (number | null)[] {
    return [0.25, 0.75].map((p) => (this.observed > 0 ? this.quantile(p) : null));
  }
}

export const median: Kind<RangeOption, number, ValueRecorder> = {
  options: { range: RANGE_RULE },
  emptyTally: ({ name }) => new MedianTally(name),
  savedSchema: savedRanksSchema,
  extraColumns: ['_q1', '_q3'],
  isRankBased: true,
  criteria: ['precision', 'abs_precision', 'floor'],
  range: declaredRange,
  scale: 'linear',
};

import type * as zod from 'zod';
import { declaredRange, type Kind, RANGE_RULE, type RangeOption } from './kind';
import {
  type Estimate,
  finiteNumber,
  type Influence,
  type Level,
  type MetricTally,
  ONE_SIDED_9999,
  type SavedMetric,
  TWO_SIDED_95,
  type ValueRecorder,
} from './metric-tally';
import {
  type AllowedGap,
  EMPTY_SUMMARY,
  enclose,
  merge,
  type RankSummary,
  summarise,
  valueAt,
} from './rank-summary';

/** Doubles sort faster as the integers with the same bits, which only reverses the negative ones. */
function ascending(values: number[]): Float64Array {
  const sorted = new Float64Array(values);
  new BigInt64Array(sorted.buffer).sort();
  let negatives = 0;
  while (negatives < sorted.length && sorted[negatives] < 0) negatives++;
  sorted.subarray(0, negatives).reverse();
  return sorted;
}

/**
 * The 95% interval reaches about `spread` ranks each way, so near the quantile the gaps are a small share of
 * that, however large the sample grows. The zone is wide enough that the quantile does not wander out of it later.
 */
function gapNear(p: number): AllowedGap {
  const factor = 2 * Math.sqrt(p * (1 - p));
  return (from, to, count, root) => {
    const spread = factor * root;
    const margin = 2 * spread + (to - from) / 2;
    return spread / 16 + Math.max(0, Math.abs((from + to) / 2 - p * count) - margin) / 3;
  };
}

/**
 * How many of `n` observations lie beyond the end of the interval, on the side that holds the share `p`:
 * a binomial quantile, corrected for skew where that widens the interval. Negative if there is no such end.
 */
export function ranksOutside(n: number, p: number, { z }: Level): number {
  const skew = Math.min(0, ((z * z - 1) * (1 - 2 * p)) / 6);
  return Math.floor((2 * n * p - 1 - z * Math.sqrt(4 * n * p * (1 - p))) / 2 + skew);
}

/**
 * A quantile. A chunk keeps its values whole, and folding thins them by rank, so neither the
 * values' scale nor their tails cost precision. Like a mean's last bits, what is kept depends on the order of
 * the chunks, which is fixed.
 */
export class QuantileTally implements MetricTally {
  private summary = EMPTY_SUMMARY;
  private added: number[] = [];

  constructor(
    private readonly name: string,
    private readonly p: number,
    private readonly allowedGap: AllowedGap = gapNear(p),
  ) {}

  get observed(): number {
    return this.summary.count + this.added.length;
  }

  add(value: unknown): void {
    this.added.push(finiteNumber(this.name, value));
  }

  absorb(other: this): void {
    if (other.observed > 0) this.summary = merge(this.summary, other.whole(), this.allowedGap);
  }

  /** Leaves the tally as it is, so that looking at it never changes a later result. */
  private whole(): RankSummary {
    if (this.added.length === 0) return this.summary;
    const exact = summarise(ascending(this.added));
    return this.summary.count === 0 ? exact : merge(this.summary, exact, this.allowedGap);
  }

  clear(): void {
    this.summary = EMPTY_SUMMARY;
    this.added = [];
  }

  /** Ranks are saved as differences, which are short. */
  save(): SavedMetric {
    const { values, below, upTo } = this.summary;
    return [
      [...this.added],
      [...values],
      Array.from(upTo, (rank, i) => rank - (upTo[i - 1] ?? 0)),
      Array.from(below, (rank, i) => upTo[i] - rank),
    ];
  }

  load(saved: SavedMetric): void {
    const [added, values, steps, spans] = saved as number[][];
    const upTo = Float64Array.from(steps);
    for (let i = 1; i < upTo.length; i++) upTo[i] += upTo[i - 1];
    // The greatest value is always kept, and its rank is exact.
    this.summary = {
      count: upTo.at(-1) ?? 0,
      values: Float64Array.from(values),
      below: upTo.map((rank, i) => rank - spans[i]),
      upTo,
    };
    this.added = [...added];
  }

  /** Between order statistics it interpolates, as R and NumPy do by default. */
  quantile(p: number): number {
    return valueAt(this.whole(), p * (this.observed - 1));
  }

  /** The distribution-free interval between two order statistics, widened to the nearest values kept. */
  estimate(level: Level): Estimate {
    const summary = this.whole();
    const n = summary.count;
    const below = ranksOutside(n, this.p, level);
    const above = ranksOutside(n, 1 - this.p, level);
    return {
      value: valueAt(summary, (n - 1) * this.p),
      lo: below < 0 ? null : enclose(summary, below)[0],
      hi: above < 0 ? null : enclose(summary, n - 1 - above)[1],
    };
  }

  /** McKean and Schrader's: that of a normal estimate with the same interval. */
  standardError(): number | null {
    const { lo, hi } = this.estimate(TWO_SIDED_95);
    return lo === null || hi === null ? null : (hi - lo) / (2 * TWO_SIDED_95.z);
  }

  influence(): Influence {
    const quantile = this.quantile(this.p);
    return (x) => this.p - Number(x <= quantile);
  }
}

/** Few values lie in a tail, so the interval's width is noisy, and stopping when it happens to be narrow would cost coverage. */
class TailQuantileTally extends QuantileTally {
  expectedHalfWidth(): number {
    const { lo, hi } = this.estimate(ONE_SIDED_9999);
    return lo === null || hi === null ? Infinity : ((hi - lo) / 2) * (TWO_SIDED_95.z / ONE_SIDED_9999.z);
  }
}

export function savedRanksSchema(z: typeof zod): zod.ZodType {
  return z
    .tuple([z.array(z.number()), z.array(z.number()), z.array(z.int()), z.array(z.int())])
    .refine(([, values, steps, spans]) => steps.length === values.length && spans.length === values.length);
}

export interface QuantileOptions extends RangeOption {
  /** The share of the values that lie below it. */
  p: number;
}

export const quantile: Kind<QuantileOptions, number, ValueRecorder> = {
  options: {
    p: {
      expected: 'a number between 0 and 1, such as 0.99',
      accepts: (p) => typeof p === 'number' && p > 0 && p < 1,
    },
    range: RANGE_RULE,
  },
  emptyTally: ({ name, p }) => new TailQuantileTally(name, p),
  savedSchema: savedRanksSchema,
  isRankBased: true,
  criteria: ['precision', 'abs_precision', 'floor'],
  range: declaredRange,
  scale: 'linear',
};

// The root of a mean of squares, which is what `sd` and `rms` both estimate.
import type { Kind } from './kind';
import { LargestValues, TAIL_LENGTH } from './largest-values';
import { errorOfMean, intervalAround, type Range, reachOfConstant, reachOfSpread } from './mean-interval';
import {
  type Estimate,
  type Influence,
  type Level,
  type MetricTally,
  numberUpTo,
  type SavedMetric,
  type ValueRecorder,
} from './metric-tally';
import { meanBeyondSample } from './unseen-tail';

/** Sixth powers of anything larger would overflow, and those of a smaller root underflow. */
const LARGEST_VALUE = 1e44;
const SMALLEST_SQUARE = 1e-100;
const NOT_NEGATIVE: Range = [0, Infinity];
/** The variance of squares takes the fourth moment. */
const ORDER = 4;

/** The squares of a sample's distances from `centre`. */
export interface Squares {
  centre: number;
  mean: number;
  /** The sum of their squared deviations from `mean`. */
  m2: number;
}

/** Entry k of `sums` is the sum of the deviations from the sample's `mean` to the power k. */
export type SquaresOf = (mean: number, sums: Float64Array) => Squares;

/** Turns the sums of xᵏ, for k from 0, into those of (x + by)ᵏ: the binomial theorem, by Pascal's rule. */
function shift(sums: Float64Array, by: number): void {
  for (let done = 0; done < ORDER; done++) for (let k = ORDER; k > done; k--) sums[k] += by * sums[k - 1];
}

class RootMeanSquareTally implements MetricTally {
  private mean = 0;
  private readonly sums = new Float64Array(ORDER + 1);
  private readonly incoming = new Float64Array(ORDER + 1);
  private readonly highest = new LargestValues();
  /** With their signs changed. */
  private readonly lowest = new LargestValues();

  constructor(
    private readonly name: string,
    private readonly squaresOf: SquaresOf,
  ) {}

  get observed(): number {
    return this.sums[0];
  }

  add(value: unknown): void {
    const number = numberUpTo(this.name, value, LARGEST_VALUE);
    this.highest.add(number);
    this.lowest.add(0 - number);
    this.recentre(1, number);
    for (let k = 0, power = 1; k <= ORDER; k++, power *= number - this.mean) this.sums[k] += power;
  }

  absorb(other: this): void {
    if (other.observed === 0) return;
    this.highest.absorb(other.highest);
    this.lowest.absorb(other.lowest);
    this.recentre(other.observed, other.mean);
    this.incoming.set(other.sums);
    shift(this.incoming, other.mean - this.mean);
    for (let k = 0; k <= ORDER; k++) this.sums[k] += this.incoming[k];
  }

  /** Moves to the mean that the sample will have with `count` more values of this mean. */
  private recentre(count: number, mean: number): void {
    const before = this.mean;
    this.mean += (mean - before) * (count / (this.observed + count));
    shift(this.sums, before - this.mean);
  }

  clear(): void {
    this.mean = 0;
    this.sums.fill(0);
    this.highest.values = [];
    this.lowest.values = [];
  }

  save(): SavedMetric {
    return [this.mean, [...this.sums], [...this.highest.values], [...this.lowest.values]];
  }

  load(saved: SavedMetric): void {
    const [mean, sums, highest, lowest] = saved as [number, number[], number[], number[]];
    this.mean = mean;
    this.sums.set(sums);
    this.highest.values = [...highest];
    this.lowest.values = [...lowest];
  }

  /** The largest squares above their mean. Where there are fewer than two, the mean stands in. */
  private tail({ centre, mean }: Squares): number[] {
    const [highest, lowest] = [this.highest.values, this.lowest.values];
    const root = Math.sqrt(mean);
    const tail: number[] = [];
    for (let i = 0, j = 0; tail.length < highest.length; ) {
      const isAbove = highest[i] - centre >= lowest[j] + centre;
      const distance = isAbove ? highest[i++] - centre : lowest[j++] + centre;
      if (distance <= root) break;
      tail.push(distance * distance);
    }
    while (tail.length < 2) tail.push(mean);
    return tail;
  }

  /**
   * Squares have a long right tail, and most samples lack the rare values that carry part of their mean. So the
   * interval of that mean is stretched by the skew that it would have if values of the unseen size made all its spread.
   */
  estimate(level: Level): Estimate {
    const n = this.observed;
    const squares = this.squaresOf(this.mean, this.sums);
    const { mean, m2 } = squares;
    const value = Math.sqrt(mean);
    if (n < 2 || (mean > 0 && mean < SMALLEST_SQUARE)) return { value, lo: null, hi: null };
    const reach =
      m2 > 0
        ? reachOfSpread(level, n, m2, (meanBeyondSample(this.tail(squares), n) - mean) * m2)
        : reachOfConstant(level, n, mean || this.mean ** 2, NOT_NEGATIVE);
    const { lo, hi } = intervalAround(mean, reach, NOT_NEGATIVE);
    return { value, lo: lo && Math.sqrt(lo), hi: hi && Math.sqrt(hi) };
  }

  /** By the delta method. */
  standardError(): number | null {
    const { mean, m2 } = this.squaresOf(this.mean, this.sums);
    return this.observed < 2 ? null : mean && errorOfMean(this.observed, m2) / (2 * Math.sqrt(mean));
  }

  influence(): Influence {
    const { centre, mean } = this.squaresOf(this.mean, this.sums);
    return (x) => mean && ((x - centre) ** 2 - mean) / (2 * Math.sqrt(mean));
  }

  lacksSpread(): boolean {
    return this.squaresOf(this.mean, this.sums).m2 === 0;
  }
}

export function rootMeanSquareKind(squaresOf: SquaresOf): Kind<object, number, ValueRecorder> {
  return {
    options: {},
    emptyTally: ({ name }) => new RootMeanSquareTally(name, squaresOf),
    savedSchema(z) {
      const sums = z.tuple([z.int().nonnegative()], z.number()).refine(({ length }) => length === ORDER + 1);
      const tail = z.array(z.number()).max(TAIL_LENGTH);
      return z.tuple([z.number(), sums, tail, tail]);
    },
    criteria: ['precision', 'abs_precision', 'floor'],
    range: () => NOT_NEGATIVE,
    scale: 'linear',
  };
}

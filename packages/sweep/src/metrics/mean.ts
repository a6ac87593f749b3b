import type { WeightedTrials } from '@csweep/core/numeric';
import { declaredRange, type Kind, RANGE_RULE, type RangeOption } from './kind';
import { errorOfMean, intervalAround, reachOfConstant, reachOfSpread } from './mean-interval';
import {
  badValue,
  type Estimate,
  finiteNumber,
  type Influence,
  type Level,
  type MetricTally,
  type SavedMetric,
  type ValueRecorder,
} from './metric-tally';
import { mixedWeights, RateTally, savedWeightsSchema } from './rate';

/** Third moments of anything larger would overflow. */
const LARGEST_VALUE = 1e90;
/** Squares of anything smaller underflow, so varied values would pass for equal ones. */
const SMALLEST_VALUE = 1e-150;

export interface MeanRecorder extends ValueRecorder {
  /** As if `value` were added so many `times`. */
  repeat(value: number, times: number): void;
  /** Importance-sampled trials, as for a rate. The mean's range must be [0, 1]. */
  weigh(weights: WeightedTrials): void;
}

/** A mean, with the sums of squared (`m2`) and cubed (`m3`) deviations from it. */
export class MeanTally implements MetricTally, MeanRecorder {
  observed = 0;
  private mean = 0;
  private m2 = 0;
  private m3 = 0;
  /** Stands in for the moments once trials are weighed. */
  private weights: RateTally | undefined;

  constructor(
    private readonly name: string,
    private readonly range: readonly [number, number] = [-Infinity, Infinity],
  ) {}

  add(value: unknown): void {
    this.include(1, this.checked(value), 0, 0);
  }

  repeat(value: number, times: number): void {
    if (!(Number.isInteger(times) && times >= 0))
      throw new Error(`metric "${this.name}" cannot take a value ${times} times`);
    if (times > 0) this.include(times, this.checked(value), 0, 0);
  }

  weigh(weights: WeightedTrials): void {
    if (this.range[0] !== 0 || this.range[1] !== 1)
      throw new Error(`metric "${this.name}" needs the range [0, 1] to take weights`);
    this.weighted().weigh(weights);
    this.observed += weights.trials;
  }

  private weighted(): RateTally {
    if (!this.weights && this.observed > 0) throw mixedWeights(this.name);
    this.weights ??= new RateTally(this.name);
    return this.weights;
  }

  private checked(value: unknown): number {
    const number = finiteNumber(this.name, value);
    const least = Math.max(this.range[0], -LARGEST_VALUE);
    const most = Math.min(this.range[1], LARGEST_VALUE);
    if (number < least || number > most)
      throw badValue(this.name, value, `a number from ${least} to ${most}`);
    return number;
  }

  absorb(other: this): void {
    if (other.weights) {
      this.weighted().absorb(other.weights);
      this.observed += other.observed;
    } else if (other.observed > 0) this.include(other.observed, other.mean, other.m2, other.m3);
  }

  /** Pébay's formulas for the moments of two samples together. */
  private include(count: number, mean: number, m2: number, m3: number): void {
    if (this.weights) throw mixedWeights(this.name);
    const before = this.observed;
    const n = before + count;
    const step = (mean - this.mean) / n;
    const between = step * step * n * before * count;
    this.m3 += m3 + step * (between * (before - count) + 3 * (before * m2 - count * this.m2));
    this.m2 += m2 + between;
    this.mean = before === 0 ? mean : this.mean + step * count;
    this.observed = n;
  }

  clear(): void {
    this.observed = this.mean = this.m2 = this.m3 = 0;
    this.weights = undefined;
  }

  save(): SavedMetric {
    return this.weights?.save() ?? [this.observed, this.mean, this.m2, this.m3];
  }

  load(saved: SavedMetric): void {
    this.clear();
    if (saved.length > 4) this.weighted().load(saved);
    else [, this.mean, this.m2, this.m3] = saved as number[];
    this.observed = saved[0] as number;
  }

  estimate(level: Level): Estimate {
    if (this.weights) return this.weights.estimate(level);
    const { observed: n, mean } = this;
    const isSpreadLost = mean !== 0 && Math.abs(mean) < SMALLEST_VALUE && this.m2 < SMALLEST_VALUE ** 2;
    if (n < 2 || isSpreadLost) return { value: mean, lo: null, hi: null };
    const reach =
      this.m2 > 0 ? reachOfSpread(level, n, this.m2, this.m3) : reachOfConstant(level, n, mean, this.range);
    return intervalAround(mean, reach, this.range);
  }

  standardError(): number | null {
    if (this.weights) return this.weights.standardError();
    return this.observed < 2 ? null : errorOfMean(this.observed, this.m2);
  }

  influence(): Influence {
    return (x) => x - this.mean;
  }

  underflows(estimate: Estimate): boolean {
    return this.weights?.underflows(estimate) ?? false;
  }

  lacksSpread(): boolean {
    return this.m2 === 0 && !this.range.every(Number.isFinite);
  }
}

export const mean: Kind<RangeOption, number, MeanRecorder> = {
  options: { range: RANGE_RULE },
  emptyTally: ({ name, range }) => new MeanTally(name, range),
  savedSchema: (z) =>
    z.union([
      z.tuple([z.int().nonnegative(), z.number(), z.number().nonnegative(), z.number()]),
      savedWeightsSchema(z),
    ]),
  criteria: ['precision', 'abs_precision', 'floor'],
  range: declaredRange,
  scale: 'linear',
};

import { studentTailInverse } from '../numeric/student';
import { type InvarianceTest, PValue, Threshold } from './judge';
import type { Estimator } from './pooled-fit';
import type { Subset } from './sample';
import { advance, emptySet } from './subsets';

/** Smaller p-values are reported as 0. */
const SMALLEST_P = 1e-300;

export interface Search {
  test: InvarianceTest;
  estimator: Estimator;
  predictors: number;
  rows: number;
  maxSize: number;
  alpha: number;
  /** Sees every set after it was tested. */
  visit(set: Subset, accepted: boolean): void;
}

/** By predictor: the largest p(S) among sets that lack it, and the hull of the accepted sets' intervals. */
export interface Findings {
  pValues: Float64Array;
  lo: Float64Array;
  hi: Float64Array;
  /** The number of accepted sets that hold it. */
  held: Float64Array;
  accepted: number;
}

/** The predictors' p-values so far. A set's own p-value is computed only if it will raise one of them. */
class VariablePValues {
  readonly values: Float64Array;
  private readonly thresholds: Threshold[];
  private readonly exact: PValue;

  constructor(test: InvarianceTest, predictors: number) {
    this.values = new Float64Array(predictors);
    this.thresholds = Array.from(this.values, () => new Threshold(test, SMALLEST_P));
    this.exact = new PValue(test);
  }

  /** The lowest threshold among the predictors outside the set. */
  lowest({ members, size }: Subset): Threshold | undefined {
    const { values } = this;
    let lowest = -1;
    for (let j = 0, a = 0; j < values.length; j++) {
      if (a < size && members[a] === j) a++;
      else if (lowest < 0 || values[j] < values[lowest]) lowest = j;
    }
    return lowest < 0 ? undefined : this.thresholds[lowest];
  }

  include(set: Subset): void {
    const { values } = this;
    const p = this.exact.of(set);
    for (let j = 0, a = 0; j < values.length; j++) {
      if (a < set.size && set.members[a] === j) a++;
      else if (p > this.thresholds[j].level) {
        values[j] = p;
        this.thresholds[j].raise(p);
      }
    }
  }
}

/** Tests every subset of at most `maxSize` predictors. */
export function searchSubsets({
  test,
  estimator,
  predictors,
  rows,
  maxSize,
  alpha,
  visit,
}: Search): Findings {
  const pValues = new VariablePValues(test, predictors);
  const level = new Threshold(test, alpha);
  const lo = new Float64Array(predictors).fill(Infinity);
  const hi = new Float64Array(predictors).fill(-Infinity);
  const held = new Float64Array(predictors);
  const coefficients = new Float64Array(maxSize);
  const errors = new Float64Array(maxSize);
  const quantiles = new Float64Array(maxSize + 1);
  let count = 0;

  function accept(set: Subset): void {
    const { members, size } = set;
    count++;
    if (size === 0) return;
    quantiles[size] ||= studentTailInverse(alpha / (2 * size), rows - size - 1);
    estimator.estimate(set, coefficients, errors);
    for (let a = 0; a < size; a++) {
      const j = members[a];
      const reach = quantiles[size] * errors[a];
      held[j]++;
      lo[j] = Math.min(lo[j], coefficients[a] - reach);
      hi[j] = Math.max(hi[j], coefficients[a] + reach);
    }
  }

  const set = emptySet(maxSize);
  do {
    const lowest = pValues.lowest(set);
    let accepted: boolean;
    let raises: boolean;
    // Most sets fail the lower of the two levels, and so need one look.
    if (lowest !== undefined && lowest.level < alpha) {
      raises = lowest.accepts(set);
      accepted = raises && level.accepts(set);
    } else {
      accepted = level.accepts(set);
      raises = accepted && (lowest?.accepts(set) ?? false);
    }
    if (raises) pValues.include(set);
    if (accepted) accept(set);
    visit(set, accepted);
  } while (advance(set, predictors));

  for (let j = 0; j < predictors; j++) {
    if (held[j] < count) [lo[j], hi[j]] = [Math.min(lo[j], 0), Math.max(hi[j], 0)];
  }
  return { pValues: pValues.values, lo, hi, held, accepted: count };
}

import { InputError } from '@csweep/base';
import type { IcpBasis } from './basis';
import { checkAlpha, DEFAULT_ALPHA, type IcpData, sizesOf } from './data';
import { detectableShift } from './detectable-shift';
import { Hull } from './hull';
import type { AppliedTest, IcpTest } from './invariance/choose';
import { prepareProblem } from './problem';
import type { Subset } from './sample';
import { searchSubsets } from './search';
import { countSubsets } from './subsets';

/** All subsets of 20 predictors. More would not fit in memory or in a JSON document. */
const MAX_LISTED = 2 ** 20;

export interface IcpOptions {
  /** `robust` by default. */
  test?: IcpTest;
  /** `linear` by default; `spline` fits a sum of smooth effects. */
  basis?: IcpBasis;
  /** The chance that the estimate holds a non-cause; 0.05 by default. */
  alpha?: number;
  /** Test only sets of at most this many predictors. The guarantee then assumes no more causes than that. */
  maxSize?: number;
  /** Called often during the search. */
  onProgress?(tested: number, total: number): void;
}

export interface IcpVariable {
  name: string;
  /** For the hypothesis that it is not a cause. */
  p_value: number;
  /** The interval for its causal coefficient; null if the model is rejected, and for splines. */
  lo: number | null;
  hi: number | null;
}

export interface IcpResult {
  /** The predictors in every accepted set; null if no set is accepted. */
  estimate: string[] | null;
  /** The smaller sets first. Of more than 2²⁰, only that many are listed. */
  accepted: string[][];
  variables: IcpVariable[];
  test: AppliedTest;
  basis: IcpBasis;
  alpha: number;
  sets_tested: number;
  sets_accepted: number;
  /** The shift of a typical environment's residuals, in standard deviations, that a test of means finds 80% of the time. */
  detectable_shift: number;
}

/** Invariant causal prediction (Peters, Bühlmann and Meinshausen, 2016). */
export function icp(data: IcpData, options: IcpOptions = {}): IcpResult {
  const names = data.predictors.map(({ name }) => name);
  const {
    test: name = 'robust',
    alpha = DEFAULT_ALPHA,
    maxSize: limit = names.length,
    basis = 'linear',
    onProgress,
  } = options;
  checkAlpha(alpha);
  if (!(Number.isInteger(limit) && limit >= 0))
    throw new InputError(`--max-size is ${limit}, but must be a whole number, 0 or more.`);
  const maxSize = Math.min(limit, names.length);
  const { applied, test, estimator, units, checkRank } = prepareProblem(data, name, maxSize, basis);
  const total = countSubsets(names.length, maxSize);
  const bySize: string[][][] = Array.from({ length: maxSize + 1 }, () => []);
  const stride = applied === 'normal' || applied === 'chow' ? 64 : 1;
  const hull = new Hull(estimator, names.length, data.codes.length, alpha);
  let tested = 0;

  function visit(set: Subset, accepted: boolean): void {
    checkRank(set);
    if (accepted) hull.include(set);
    if (accepted && hull.count <= MAX_LISTED) {
      const list = new Array<string>(set.size);
      for (let a = 0; a < set.size; a++) list[a] = names[set.members[a]];
      bySize[set.size].push(list);
    }
    if (++tested % stride === 0) onProgress?.(tested, total);
  }

  const pValues = searchSubsets(test, { predictors: names.length, maxSize, alpha }, visit);
  const { lo, hi, held, count: accepted } = hull.finish();
  return {
    estimate: accepted > 0 ? names.filter((_, j) => held[j] === accepted) : null,
    accepted: ([] as string[][]).concat(...bySize),
    variables: names.map((name, j) =>
      accepted > 0 && estimator
        ? { name, p_value: pValues[j], lo: lo[j] * units[j], hi: hi[j] * units[j] }
        : { name, p_value: accepted > 0 ? pValues[j] : 1, lo: null, hi: null },
    ),
    test: applied,
    basis,
    alpha,
    sets_tested: total,
    sets_accepted: accepted,
    detectable_shift: detectableShift(sizesOf(data.codes), alpha / test.factor),
  };
}

import { InputError, suggest } from '@csweep/base';
import { expand, groupedTest, type IcpBasis, widest, widthsOf } from './basis';
import { type IcpData, isTwoValued, sizesOf, toSample } from './data';
import { checkFeasible } from './feasibility';
import { type AppliedTest, ICP_TESTS, type IcpTest, sampleTest } from './invariance/choose';
import type { InvarianceTest } from './invariance-test';
import { LogisticTest } from './logistic/welch-test';
import { MomentRoots } from './moment-roots';
import { type CoefficientEstimator, PooledFit } from './pooled-fit';
import { centreSample, type Subset } from './sample';

/** A user's data, ready for any set to be tested and estimated. */
export interface Problem {
  applied: AppliedTest;
  test: InvarianceTest;
  /** Splines have no coefficients to report. */
  estimator?: CoefficientEstimator;
  /** By predictor, what turns the estimator's coefficients into the data's units. */
  units: number[];
  /** Throws if the set, which was the last one tested, lacks the full rank that its fit needs. */
  checkRank(set: Subset): void;
}

const LEAVE_OUT =
  'so their effects cannot be told apart. Leave one out, by naming the columns to use in --predictors.';

function appliedTest({ target }: IcpData, name: IcpTest): AppliedTest {
  if (!ICP_TESTS.includes(name))
    throw new InputError(`unknown test "${name}". ${suggest(String(name), ICP_TESTS)}`);
  if (!isTwoValued(target.values)) return name;
  if (name !== 'chow' && name !== 'ks') return 'logistic';
  throw new InputError(
    `the target "${target.name}" has two values, so it is fitted by logistic regression, ` +
      `to which the test "${name}" does not apply. Leave out --test.`,
  );
}

export function prepareProblem(
  data: IcpData,
  name: IcpTest,
  maxSize: number,
  basis: IcpBasis = 'linear',
): Problem {
  const applied = appliedTest(data, name);
  checkFeasible({ test: applied, sizes: sizesOf(data.codes), widths: widthsOf(data, basis) }, maxSize);
  const { columns, widths } = expand(data, basis);
  const { sample, units } = toSample(columns);
  centreSample(sample);
  const moments = new MomentRoots(sample.predictors, sample.sizes).measure(sample);
  const pooled = new PooledFit(moments, widest(widths, maxSize));
  const logistic = applied === 'logistic' ? new LogisticTest(pooled, sample) : undefined;
  const test = logistic ?? sampleTest(name, pooled, sample);
  pooled.restart();
  const quoted = (indices: Iterable<number>): string =>
    Array.from(indices, (j) => JSON.stringify(data.predictors[j].name)).join(', ');

  function checkLinearRank({ members, size }: Subset): void {
    if (pooled.rank === size) return;
    // Sets are tested after their prefixes, so the first one without full rank ends in the redundant predictor.
    throw new InputError(
      `column ${quoted([members[size - 1]])} is a linear function of ${quoted(pooled.sourcesOfLast())}, ${LEAVE_OUT}`,
    );
  }

  /** Least squares passes over a dependent column, but Newton's method cannot. */
  function checkSplineRank({ members, size }: Subset): void {
    const set = members.subarray(0, size);
    if (logistic && pooled.rank < set.reduce((sum, j) => sum + widths[j], 0))
      throw new InputError(`one of the columns ${quoted(set)} is a function of the others, ${LEAVE_OUT}`);
  }

  if (basis === 'spline')
    return { applied, test: groupedTest(test, widths), units: [], checkRank: checkSplineRank };
  const targetUnit = logistic ? 1 : units[sample.predictors];
  return {
    applied,
    test,
    estimator: logistic ?? pooled,
    units: units.map((unit) => targetUnit / unit),
    checkRank: checkLinearRank,
  };
}

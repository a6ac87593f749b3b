import type { InvarianceTest } from '../invariance-test';
import type { PooledFit } from '../pooled-fit';
import { rowCount, type Sample } from '../sample';
import { ChowTest } from './chow';
import { NormalTest } from './normal';
import { robustTest } from './robust';
import { SmirnovTest } from './smirnov';

export const ICP_TESTS = ['robust', 'normal', 'chow', 'ks'] as const;
export type IcpTest = (typeof ICP_TESTS)[number];
/** A target of two values has its own test. */
export type AppliedTest = IcpTest | 'logistic';
/** The tests that need only moments. */
export type MomentTest = 'normal' | 'chow';

export function needsRows(name: IcpTest): name is Exclude<IcpTest, MomentTest> {
  return name === 'robust' || name === 'ks';
}

export function momentTest(name: MomentTest, pooled: PooledFit): NormalTest | ChowTest {
  return name === 'normal' ? new NormalTest(pooled) : new ChowTest(pooled);
}

/** `sample` must be centred, and `pooled` must hold its moments. */
export function sampleTest(name: IcpTest, pooled: PooledFit, sample: Sample): InvarianceTest {
  if (!needsRows(name)) return momentTest(name, pooled);
  return name === 'robust' ? robustTest(pooled, sample) : new SmirnovTest(pooled, sample);
}

/** The most predictors that leave every regression of the test a degree of freedom. */
export function largestTestable(name: AppliedTest, sizes: readonly number[]): number {
  return rowCount(sizes) - (name === 'chow' ? Math.max(...sizes) : 0) - 2;
}

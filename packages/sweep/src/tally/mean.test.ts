import { expect, test } from 'vitest';
import { MeanTally } from './mean';
import { TWO_SIDED_95 } from './metric-tally';

function estimateAt(scale) {
  const tally = new MeanTally('x');
  for (let i = 0; i < 100; i++) tally.add(scale * (i % 2 === 0 ? 10 : -8));
  return tally.estimate(TWO_SIDED_95);
}

test('values too small to square get no interval, not a narrow one', () => {
  expect(estimateAt(1e-140).hi / 1e-140).toBeCloseTo(estimateAt(1).hi, 6);
  expect(estimateAt(1e-200)).toMatchObject({ lo: null, hi: null });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LargestValues, TAIL_LENGTH } from './largest-values';
import { meanBeyondSample } from './unseen-tail';

test('the largest values are those of a sort, however the sample is split', () => {
  const part = fc.array(fc.integer({ min: -50, max: 50 }), { maxLength: 150, size: 'max' });
  const property = fc.property(fc.array(part, { maxLength: 4 }), (parts) => {
    const total = new LargestValues();
    for (const values of parts) {
      const largest = new LargestValues();
      for (const value of values) largest.add(value);
      total.absorb(largest);
    }
    const sorted = parts.flat().sort((a, b) => b - a);
    expect(total.values).toEqual(sorted.slice(0, TAIL_LENGTH));
  });
  fc.assert(property, { seed: 1 });
});

test.each([0.1, 0.3, 0.5])("a power law's quantiles give its mean beyond the largest, at γ = %f", (gamma) => {
  const n = 1e9;
  const tail = Array.from({ length: TAIL_LENGTH }, (_, i) => (n / (i + 1)) ** gamma);
  expect(meanBeyondSample(tail, n) / (tail[0] / (1 - gamma))).toBeCloseTo(1, 1);
});

test('equal values have no tail, and a lone burst has a bounded one', () => {
  expect(meanBeyondSample([4, 4, 4], 1e6)).toBeCloseTo(4, 4);
  expect(meanBeyondSample([1e80, 1, 1], 1000)).toBe(1e80 * Math.log(1000));
});

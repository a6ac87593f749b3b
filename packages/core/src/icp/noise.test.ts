import { expect, it } from 'vitest';
import { fisherTail } from '../numeric/fisher';
import { seededRng } from '../numeric/rng';
import { noiseSource } from './noise';

const studentAbove = (x) => (x < 0 ? 1 - studentAbove(-x) : fisherTail((x * x * 5) / 3, 1, 5) / 2);

it.each([
  ['t5', studentAbove],
  ['exponential', (x) => Math.min(1, Math.exp(-1 - x))],
])('draws %s noise of mean 0 and variance 1, far into its tail', (noise, above) => {
  const values = new Float64Array(3_000_003);
  noiseSource(noise)(seededRng(1), values);
  for (const x of [-11, -5, -1, -0.99, -0.3, 0, 0.02, 1, 3, 7, 9, 12]) {
    const expected = above(x) * values.length;
    const count = values.reduce((sum, value) => sum + +(value > x), 0);
    expect(Math.abs(count - expected)).toBeLessThanOrEqual(4 * Math.sqrt(expected * (1 - above(x))));
  }
});

import { expect, test } from 'vitest';
import { cholesky, multiplyOut } from './cholesky';
import { seededRng } from './rng';
import { Wishart } from './wishart';

const COVARIANCE = Float64Array.of(4, 2, -2, 2, 10, 5, -2, 5, 21);
const DRAWS = 40_000;

test.each([1, 2, 3, 1000])('entries have the mean and variance of a scatter with %i degrees', (degrees) => {
  const [wishart, rng, scatter] = [new Wishart(3), seededRng(degrees), new Float64Array(9)];
  const root = new Float64Array(9);
  cholesky(COVARIANCE, 3, root);
  wishart.setFactor(root, 3);
  const [sums, squares] = [new Float64Array(9), new Float64Array(9)];
  for (let draw = 0; draw < DRAWS; draw++) {
    wishart.drawRoot(rng, degrees, root);
    multiplyOut(root, 3, scatter);
    for (let at = 0; at < 9; at++) {
      const [i, j] = [Math.floor(at / 3), at % 3];
      const variance = degrees * (COVARIANCE[at] ** 2 + COVARIANCE[4 * i] * COVARIANCE[4 * j]);
      const score = (scatter[at] - degrees * COVARIANCE[at]) / Math.sqrt(variance);
      sums[at] += score / DRAWS;
      squares[at] += score ** 2 / DRAWS;
    }
  }
  for (const sum of sums) expect(Math.abs(sum)).toBeLessThan(4 / Math.sqrt(DRAWS));
  for (const square of squares) expect(Math.abs(square - 1)).toBeLessThan(0.08);
  expect(cholesky(scatter, 3, scatter, 1e-9)).toBe(degrees < 3 ? degrees : -1);
});

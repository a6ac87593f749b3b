import { expect, test } from 'vitest';
import { cholesky, solveLower, solveTransposed } from './cholesky';

test('factors in place and solves', () => {
  const matrix = Float64Array.of(4, 2, -2, 2, 10, 5, -2, 5, 21);
  expect(cholesky(matrix, 3, matrix)).toBe(-1);
  expect([...matrix]).toEqual([2, 0, 0, 1, 3, 0, -1, 2, 4]);
  const vector = Float64Array.of(99, 2, 37, 71);
  solveLower(matrix, 3, vector, 1);
  solveTransposed(matrix, 3, vector, 1);
  expect([...vector]).toEqual([99, 1, 2, 3]);
});

test('names the first dependent variable and still factors the rest', () => {
  const lower = new Float64Array(9);
  expect(cholesky(Float64Array.of(1, 2, 1, 2, 4, 2, 1, 2, 5), 3, lower)).toBe(1);
  expect([...lower]).toEqual([1, 0, 0, 2, 0, 0, 1, 0, 2]);
});

import betainc from '@stdlib/math-base-special-betainc';
import { expect, test } from 'vitest';
import { seededRng } from '../numeric/rng';
import { ExactTest } from './exact-test';
import { squareAndNormalise } from './likelihood';

// With two distinct eigenvalues, T rises with the share of v in the lesser one's space, which is Beta.
test.each([
  [1, 1],
  [1, 2],
  [3, 7],
  [9, 1],
  [1, 999],
  [999, 1],
  [500, 500],
])('p-values keep their digits far into the tail: %i small and %i large eigenvalues', (small, large) => {
  const d = small + large;
  const eigenvalues = new Float64Array(d).map((_, j) => (j < small ? 0.01 : 3));
  for (const share of [1e-6, 0.001, 0.01, 0.1, 0.3, 0.5, 0.7, 0.9, 0.999, 0.99999]) {
    const weights = eigenvalues.map((_, j) => (j < small ? share / small : (1 - share) / large));
    const expected = betainc(1 - share, large / 2, small / 2);
    const p = new ExactTest(d).pValue({ eigenvalues, weights });
    expect(Math.abs(p - expected), `share ${share}`).toBeLessThan(1e-6 * expected + 1e-290);
  }
});

test('p-values of uniform directions are uniform', () => {
  const [rng, exact, draws] = [seededRng(1), new ExactTest(12), 10_000];
  const eigenvalues = new Float64Array(12).map(() => Math.exp(2 * rng.normal()));
  const weights = new Float64Array(12);
  const ps = new Float64Array(draws).map(() => {
    rng.fillNormal(weights);
    squareAndNormalise(weights);
    return exact.pValue({ eigenvalues, weights });
  });
  const gaps = ps.sort().map((p, i) => Math.abs(p - i / draws));
  expect(Math.max(...gaps)).toBeLessThan(1.95 / Math.sqrt(draws));
});

test.each([2, 3, 10, 60])('the quick decision is that of the p-value with %i predictors', (d) => {
  const [rng, exact] = [seededRng(d), new ExactTest(d)];
  for (let draw = 0; draw < 1000; draw++) {
    const eigenvalues = new Float64Array(d).map(() => Math.exp((draw % 7) * rng.normal() + rng.uniform()));
    const weights = eigenvalues.map((l) => rng.normal() / l ** ((draw % 3) / 4));
    squareAndNormalise(weights);
    const p = exact.pValue({ eigenvalues, weights });
    const alphas = [0.05, ...[0.5, 0.98, 0.9999, 1.0001, 1.02, 2].map((factor) => factor * p)].filter(
      (a) => a < 1,
    );
    expect(alphas.map((alpha) => exact.pValue({ eigenvalues, weights }, alpha) <= alpha)).toEqual(
      alphas.map((alpha) => p <= alpha),
    );
  }
});

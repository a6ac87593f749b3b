import betainc from '@stdlib/math-base-special-betainc';
import { expect, it } from 'vitest';
import { BetaTail } from './beta-tail';
import { seededRng } from './rng';

it.each([
  [2, 48, 0.1],
  [1, 1.5, 0.9],
  [4.5, 45.5, 0.16],
  [4.5, 45.5, 0.02],
  [1.5, 0.5, 0.9],
  [2, 1e9, 4e-9],
])('gives the tail of Beta(%f, %f) above %f', (a, b, edge) => {
  const [tail, rng, count] = [new BetaTail(a, b), seededRng(1), 300_000];
  tail.setEdge(edge);
  const draws = Array.from({ length: count }, () => tail.draw(rng));
  expect(draws.filter((x) => x !== 0 && !(x > edge && x <= 1))).toEqual([]);
  for (const x of [edge, 1.05 * edge, Math.min(0.99, 1.5 * edge)]) {
    const expected = count * betainc(x, a, b, true, true);
    expect(Math.abs(draws.filter((draw) => draw > x).length - expected)).toBeLessThan(
      4 * Math.sqrt(expected),
    );
  }
});

import { expect, test } from 'vitest';
import { fisherTail, fisherTailAgainst } from './fisher';

test.each([0.01, 1, 7, 1e3, 1e9])('matches closed forms at f = %d, however small the tail', (f) => {
  expect(fisherTail(f, 2, 50) / (1 + f / 25) ** -25).toBeCloseTo(1, 11);
  expect(fisherTail(f, 1, 1) / ((2 / Math.PI) * Math.atan(1 / Math.sqrt(f)))).toBeCloseTo(1, 11);
});

test('holds at the ends of its range and with a billion degrees of freedom', () => {
  expect([fisherTail(0, 3, 4), fisherTail(Infinity, 3, 4)]).toEqual([1, 0]);
  expect(fisherTail(1, 1e9, 1e12)).toBeCloseTo(0.4999940618, 9);
  expect(fisherTail(1.001, 1e7 + 1, 3e7)).toBeCloseTo(fisherTail(1.001, 1e7, 3e7), 7);
  expect(fisherTail(1, 1e9, 1e9)).toBeCloseTo(0.5, 6);
  expect(fisherTail(1.959963984540054 ** 2, 1, 1e9)).toBeCloseTo(0.05, 6);
});

test('the quick tail is on the right side of any level', () => {
  const degrees = [1, 9, 10, 11, 40, 999, 1e5, 1e9];
  for (const [a, b] of degrees.flatMap((first) => degrees.map((second) => [first, second]))) {
    for (const z of [-Infinity, -30, -3, -0.5, -0.08, 0, 1e-9, 0.08, 0.2, 1, 2, 4, 10, 25, 60, Infinity]) {
      const f = Math.exp(z * Math.sqrt(2 / a + 2 / b));
      const exact = fisherTail(f, a, b);
      for (const level of [0.5, 0.82, 0.9, 0.999, 1.001, 1.1, 1.22, 2].map((ratio) => ratio * exact + 1e-300))
        expect(fisherTailAgainst(level, f, a, b) <= level).toBe(exact <= level);
    }
  }
});

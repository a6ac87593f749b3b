import { expect, test } from 'vitest';
import { fisherTail } from './fisher';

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

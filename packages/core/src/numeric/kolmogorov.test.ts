import { expect, test } from 'vitest';
import { smirnovTail } from './kolmogorov';

test('small samples match a count over all orderings', () => {
  const [a, b] = [5, 7];
  const gaps = [];
  for (let mask = 0; mask < 2 ** (a + b); mask++) {
    let [lead, largest] = [0, 0];
    for (let i = 0; i < a + b; i++) {
      lead += (mask >> i) & 1 ? b : -a;
      largest = Math.max(largest, Math.abs(lead));
    }
    if (lead === 0) gaps.push(largest);
  }
  for (let gap = 0; gap <= a * b; gap++) {
    expect(smirnovTail(gap, a, b)).toBeCloseTo(gaps.filter((other) => other >= gap).length / gaps.length, 13);
  }
});

test('samples that do not overlap keep their tiny p-value', () => {
  let orderings = 1;
  for (let i = 1; i <= 60; i++) orderings *= (60 + i) / i;
  expect((smirnovTail(3600, 60, 60) * orderings) / 2).toBeCloseTo(1, 12);
});

test("large samples follow Kolmogorov's distribution", () => {
  const tail = (x) => smirnovTail(x * Math.sqrt(500 * 500 * 1000), 500, 500);
  expect(tail(1.3580986)).toBeCloseTo(0.05, 7);
  expect(tail(0.8275736)).toBeCloseTo(0.5, 5);
});

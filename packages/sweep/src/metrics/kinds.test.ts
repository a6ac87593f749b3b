import { seededRng } from '@csweep/core/numeric';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { ONE_SIDED_9999, TWO_SIDED_95 } from './metric-tally';
import { ranksOutside } from './quantile';
import { kindOf } from './registry';

const sum = (values) => values.reduce((a, b) => a + b, 0);
const mean = (values) => sum(values) / values.length;
const sd = (values) => Math.sqrt(sum(values.map((x) => (x - mean(values)) ** 2)) / (values.length - 1));

function quantile(values, p) {
  const sorted = values.toSorted((a, b) => a - b);
  const rank = p * (values.length - 1);
  const below = Math.floor(rank);
  return sorted[below] + (rank - below) * (sorted[Math.ceil(rank)] - sorted[below]);
}

/** Each chunk goes through JSON, as from a worker. */
function tallyOf(definition, values, size = values.length) {
  const metric = { name: 'x', ...definition };
  const { emptyTally, savedSchema } = kindOf(metric);
  const [total, received, schema] = [emptyTally(metric), emptyTally(metric), savedSchema(z)];
  for (let first = 0; first < values.length; first += size) {
    const chunk = emptyTally(metric);
    for (const value of values.slice(first, first + size)) chunk.add(value);
    received.load(schema.parse(JSON.parse(JSON.stringify(chunk.save()))));
    total.absorb(received);
  }
  return total;
}

const KINDS = [
  [{ kind: 'rate' }, (rng) => rng.integer(2), mean],
  [{ kind: 'mean' }, (rng) => rng.gamma(2), mean],
  [{ kind: 'sd' }, (rng) => 1e6 + rng.gamma(2), sd],
  [{ kind: 'rms' }, (rng) => rng.normal(-1), (values) => Math.sqrt(mean(values.map((x) => x * x)))],
  [{ kind: 'quantile', p: 0.8 }, (rng) => rng.gamma(2), (values) => quantile(values, 0.8)],
  [
    { kind: 'ratio' },
    (rng) => [1, 2].map((shape) => 3 + rng.gamma(shape)),
    (pairs) => sum(pairs.map(([x]) => x)) / sum(pairs.map(([, y]) => y)),
  ],
];

test.each(KINDS)(
  '%j has its textbook value, and one interval however it is cut into chunks',
  (metric, draw, exact) => {
    const property = fc.property(
      fc.nat(),
      fc.integer({ min: 40, max: 300 }),
      fc.integer({ min: 1, max: 50 }),
      (seed, n, size) => {
        const rng = seededRng(seed);
        const values = Array.from({ length: n }, () => draw(rng));
        const { lo, hi } = tallyOf(metric, values).estimate(TWO_SIDED_95);
        expect(tallyOf(metric, values, size).estimate(TWO_SIDED_95)).toEqual({
          value: expect.closeTo(exact(values), 7),
          lo: expect.closeTo(lo, 7),
          hi: expect.closeTo(hi, 7),
        });
      },
    );
    fc.assert(property, { seed: 1, numRuns: 30 });
  },
);

test.each(KINDS)('the standard error of %j is the spread of its estimates', (metric, draw) => {
  const rng = seededRng(7);
  const tallies = Array.from({ length: 600 }, () =>
    tallyOf(
      metric,
      Array.from({ length: 500 }, () => draw(rng)),
    ),
  );
  const spread = sd(tallies.map((tally) => tally.estimate(TWO_SIDED_95).value));
  expect(Math.abs(mean(tallies.map((tally) => tally.standardError())) / spread - 1)).toBeLessThan(0.12);
});

test.each(KINDS.filter(([metric]) => !kindOf(metric).isRankBased))(
  'the influence of a trial on %j is what one more such trial adds',
  (metric, draw, exact) => {
    const rng = seededRng(4);
    const values = Array.from({ length: 3000 }, () => draw(rng));
    const influence = tallyOf(metric, values).influence();
    for (const value of values.slice(0, 5)) {
      const added = (exact([...values, value]) - exact(values)) * (values.length + 1);
      expect(influence(...[value].flat())).toBeCloseTo(added, 2);
    }
  },
);

test('a thinned quantile stays within a small share of its interval from the exact one', () => {
  const rng = seededRng(3);
  const values = Array.from({ length: 100_000 }, () => rng.exponential());
  for (const p of [0.001, 0.3, 0.99]) {
    const tally = tallyOf({ kind: 'quantile', p }, values, 500);
    const { value, lo, hi } = tally.estimate(TWO_SIDED_95);
    expect(Math.abs(value - quantile(values, p))).toBeLessThan((hi - lo) / 10);
    expect(tally.save()[1].length).toBeLessThan(1200);
  }
});

test("a quantile's interval misses on either side no more often than the binomial allows", () => {
  for (const level of [TWO_SIDED_95, ONE_SIDED_9999])
    for (const n of [5, 20, 77, 140])
      for (const p of [0.01, 0.05, 0.3, 0.5, 0.7, 0.95, 0.99]) {
        let missed = 0;
        for (
          let k = 0, chance = (1 - p) ** n;
          k <= ranksOutside(n, p, level);
          chance *= ((n - k) * p) / (++k * (1 - p))
        )
          missed += chance;
        expect(missed, `${n} ${p}`).toBeLessThanOrEqual(level.tail);
      }
});

test('a ratio has no ends while its denominator could be 0, and no value if that is 0', () => {
  const estimate = (pairs) => tallyOf({ kind: 'ratio' }, pairs).estimate(TWO_SIDED_95);
  expect(
    estimate([
      [1, 5],
      [1, -4],
      [1, 0],
    ]),
  ).toEqual({ value: 3, lo: null, hi: null });
  expect(
    estimate([
      [1, 0],
      [2, 0],
    ]).value,
  ).toBeNaN();
  expect(() => estimate([3])).toThrow('[numerator, denominator]');
});

test('a ratio whose pairs are all in proportion is not taken to be certain', () => {
  const rng = seededRng(1);
  const pairs = Array.from({ length: 1000 }, () => rng.exponential()).map((y) => [0.3 * y, y]);
  const tally = tallyOf({ kind: 'ratio' }, pairs, 7);
  expect(tally.lacksSpread()).toBe(true);
  expect(tally.estimate(TWO_SIDED_95).hi).toBeCloseTo(0.3 * (1 + 3.68e-3), 5);
});

test('values of one size have no spread for an rms, whatever their signs', () => {
  const rng = seededRng(1);
  const values = Array.from({ length: 1000 }, () => (rng.bernoulli(0.3) ? 0.7 : -0.7));
  const tally = tallyOf({ kind: 'rms' }, values, 7);
  expect(tally.lacksSpread()).toBe(true);
  expect(tally.estimate(TWO_SIDED_95).hi).toBeCloseTo(0.7 * Math.sqrt(1 + 3.68e-3), 5);
});

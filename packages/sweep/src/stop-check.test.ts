import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chunkEnd } from './chunks';
import { coverage, draws, growing, run } from './stop-check.oracle';
import { reachesCheckpoint, resolveStopRule } from './stop-rule';

const RATE = [{ name: 'x', kind: 'rate' }];
const MEAN = [{ name: 'x', kind: 'mean' }];

const coin = (p) => (rng, tally, trials) => tally.count(rng.binomial(trials, p), trials);

describe.each([
  ['growing chunks', growing],
  ['chunks of 512', () => 512],
])('with %s, intervals cover 93%% of 1,000 seeds', (_, sizes) => {
  test.each([
    [{ trials: 100 }, 0.0018],
    [{ trials: 1000 }, 0.3],
    [{ precision: 0.2 }, 0.05],
    [{ precision: 0.05 }, 0.97],
    [{ abs_precision: 0.02 }, 0.03],
    [{ events: 5 }, 0.01],
    [{ events: 50 }, 0.05],
    [{ precision: 0.01, max_trials: 700 }, 0.01],
    [{ floor: 0.2, precision: 0.1 }, 0.19],
    [{ floor: 0.2, precision: 0.1 }, 0.21],
    [{ floor: 0.5, max_trials: 5000 }, 0.475],
    [{ floor: 0.5, max_trials: 2000 }, 0.525],
  ])('under %j at %f', (stop, p) => {
    expect(coverage(p, (seed) => run(RATE, stop, seed, sizes, coin(p)))).toBeGreaterThanOrEqual(0.93);
  });
});

test.each([
  ['five normal draws', { trials: 5 }, 1, (rng) => rng.normal(1)],
  ['a normal mean', { precision: 0.1 }, 1, (rng) => rng.normal(1)],
  ['a skewed mean', { trials: 100 }, Math.exp(0.5), (rng) => Math.exp(rng.normal())],
  ['a skewed mean that stops early', { abs_precision: 0.2 }, 1, (rng) => rng.exponential()],
  ['a mean of rare ones', { trials: 100 }, 0.02, (rng) => rng.bernoulli(0.02)],
  ['a mean with a large offset', { trials: 100 }, 1e9, (rng) => rng.normal(1e9)],
])('the interval of %s covers', (_, stop, truth, draw) => {
  expect(coverage(truth, (seed) => run(MEAN, stop, seed, growing, draws(draw)))).toBeGreaterThanOrEqual(0.93);
});

const spike = (rng) => (rng.bernoulli(0.01) ? 11 : 1);
const logNormal = (sigma) => (rng) => Math.exp(rng.normal(0, sigma));
const exponential = (rng) => rng.exponential();
const burst = (rng) => rng.normal(0, rng.bernoulli(0.2) ? 5 : 1);

test.each([
  ['a 1% spike', { kind: 'mean' }, {}, spike, 1.1],
  ['98% nulls', { kind: 'mean' }, {}, (rng) => (rng.uniform() < 0.02 ? rng.gamma(4) : null), 4],
  ['a log-normal', { kind: 'mean' }, {}, logNormal(1.5), Math.exp(1.125)],
  ['skewed values', { kind: 'sd' }, {}, exponential, 1],
  ['bursts', { kind: 'sd' }, {}, burst, Math.sqrt(5.8)],
  ['two values', { kind: 'sd' }, { trials: 50 }, (rng) => rng.bernoulli(0.5), 0.5],
  ['skewed values', { kind: 'rms' }, {}, exponential, Math.SQRT2],
  ['bursts', { kind: 'rms' }, {}, burst, Math.sqrt(5.8)],
  ['a log-normal', { kind: 'rms' }, { trials: 10_000 }, logNormal(1.5), Math.exp(2.25)],
  [
    'a log-normal',
    { kind: 'sd' },
    { trials: 5000 },
    logNormal(1.5),
    Math.sqrt(Math.exp(4.5) - Math.exp(2.25)),
  ],
  ['a power law', { kind: 'rms' }, { precision: 0.1 }, (rng) => Math.exp(rng.exponential(3)), Math.sqrt(3)],
  ['a tail', { kind: 'quantile', p: 0.99 }, {}, logNormal(0.5), Math.exp(0.5 * 2.326348)],
  [
    'bursts',
    { kind: 'ratio' },
    { precision: 0.2 },
    (rng) => [rng.bernoulli(0.05) ? rng.integer(101) : 0, 100],
    0.025,
  ],
  ['noisy denominators', { kind: 'ratio' }, { trials: 200 }, (rng) => [rng.normal(3), rng.normal(1, 2)], 3],
])('with %s, the interval of %j covers under %j', { timeout: 120_000 }, (_, metric, stop, draw, truth) => {
  const standing = (seed) => run([{ name: 'x', ...metric }], stop, seed, () => 100, draws(draw));
  expect(coverage(truth, standing)).toBeGreaterThanOrEqual(0.93);
});

test.each([
  [{ kind: 'mean' }, {}, (rng) => rng.normal(100), 1000],
  [{ kind: 'median' }, {}, () => 7, 1000],
  [{ kind: 'mean' }, {}, () => 7, 10_000],
  [{ kind: 'mean', range: [0, 10] }, {}, () => 7, 1000],
  [{ kind: 'mean' }, { min_observed: 1 }, () => 7, 100],
  [{ kind: 'rate' }, {}, () => true, 100],
])('%j under %j waits for enough values', (metric, stop, draw, trials) => {
  const standing = run([{ name: 'x', ...metric }], stop, 1, growing, draws(draw));
  expect(standing).toMatchObject({ stoppedBy: 'precision', trials });
});

test('a rule that min_observed does not affect is stored without it', () => {
  const released = { precision: 0.05, min_trials: 100, max_trials: 1e8, metric: ['x'] };
  expect(resolveStopRule({}, RATE)).toStrictEqual(released);
  expect(resolveStopRule({ min_observed: 1 }, MEAN)).toStrictEqual(released);
  expect(reachesCheckpoint(released, resolveStopRule({}, MEAN), 1000)).toBe(false);
  expect(reachesCheckpoint(resolveStopRule({}, MEAN), released, 500)).toBe(true);
});

test('no events give the exact upper limit, and the floor gives the stricter one', () => {
  const never = coin(0);
  expect(run(RATE, { trials: 1000 }, 1, growing, never).estimates).toEqual([
    0,
    0,
    expect.closeTo(1 - 0.025 ** 0.001, 12),
  ]);
  const floored = run(RATE, { floor: 0.01 }, 1, () => 1, never);
  const trials = Math.ceil(Math.log(1e-4) / Math.log(0.99));
  expect(floored).toMatchObject({ stoppedBy: 'floor', trials });
  expect(floored.estimates[2]).toBeCloseTo(1 - 1e-4 ** (1 / trials), 12);
});

test("a symmetric sample has Student's interval, however it is cut into chunks", () => {
  for (const size of [1, 3, 41]) {
    let next = 0;
    const [mean, lo, hi] = run(
      MEAN,
      { trials: 41 },
      1,
      () => size,
      draws(() => next++),
    ).estimates;
    // 0..40 has the variance 41·42/12, and t(40) at 97.5% is 2.021075.
    const halfWidth = 2.021075 * Math.sqrt(42 / 12);
    expect([mean, lo, hi]).toEqual(
      [20, 20 - halfWidth, 20 + halfWidth].map((value) => expect.closeTo(value, 4)),
    );
  }
});

test('a metric that was never observed is null, and runs to the cap', () => {
  expect(run(RATE, { max_trials: 200 }, 1, growing, () => {})).toMatchObject({
    stoppedBy: 'max_trials',
    estimates: [null, null, null],
  });
});

test('starting from a checkpoint that a rule is said to reach ends where a fresh run does', () => {
  const maybe = (...values) => fc.constantFrom(undefined, ...values);
  const stop = fc.oneof(
    fc.record({ trials: fc.integer({ min: 1, max: 1500 }) }),
    fc.record({
      precision: maybe(0.4, 0.2, 0.1),
      abs_precision: maybe(0.1, 0.03),
      events: maybe(5, 80),
      floor: maybe(0.5, 0.3),
      min_trials: maybe(1, 300),
      max_trials: fc.constantFrom(333, 2000),
    }),
  );
  let reused = 0;
  const property = fc.property(
    stop,
    stop,
    fc.nat(),
    fc.constantFrom(growing, () => 64),
    (first, second, seed, sizes) => {
      const { checkpoint } = run(RATE, first, seed, sizes, coin(0.2));
      const [other, rule] = [first, second].map((options) => resolveStopRule(options, RATE));
      if (!checkpoint || !reachesCheckpoint(rule, other, checkpoint[0])) return;
      reused++;
      const { digests, ...fresh } = run(RATE, second, seed, sizes, coin(0.2));
      expect(run(RATE, second, seed, sizes, coin(0.2), checkpoint)).toEqual({
        ...fresh,
        digests: expect.toSatisfy((later) => digests.endsWith(later)),
      });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(reused).toBeGreaterThan(300);
});

test('growing chunks tile the trials', () => {
  for (let first = 0; first < 2 ** 26; first += growing(first)) {
    const end = first + growing(first);
    if (chunkEnd(growing, first) !== end || chunkEnd(growing, end - 1) !== end)
      expect.unreachable(`at ${first}`);
  }
  expect([0, 64, 16_384, 2 ** 40].map(growing)).toEqual([1, 4, 8, 16_384]);
});

import betainc from '@stdlib/math-base-special-betainc';
import gammainc from '@stdlib/math-base-special-gammainc';
import { describe, expect, it } from 'vitest';
import { logNormalTail, normalTail, normalTailInverse } from './normal';
import { Rng, seededRng } from './rng';

/** How many standard deviations a count is from its binomial mean. */
const deviation = (count, n, p) => Math.abs(count - n * p) / Math.sqrt(n * p * (1 - p));

/** Kolmogorov's statistic times √n, which passes 1.95 once in a thousand times. */
function distance(draw, cdf, n = 20_000) {
  const sorted = Float64Array.from({ length: n }, draw).sort();
  let largest = 0;
  sorted.forEach((x, i) => {
    largest = Math.max(largest, Math.abs(cdf(x) - (i + 0.5) / n));
  });
  return largest * Math.sqrt(n);
}

describe('normal tails', () => {
  it('match high-precision values, also where the tail underflows', () => {
    expect(normalTail(1.959963984540054)).toBeCloseTo(0.025, 15);
    expect(normalTail(10) / 7.619853024160527e-24).toBeCloseTo(1, 12);
    expect(logNormalTail(40)).toBeCloseTo(-804.6084420137538, 9);
  });

  it('are inverted down to 1e-300', () => {
    for (const tail of [0.9, 0.3, 1e-5, 1e-40, 1e-300])
      expect(normalTail(normalTailInverse(tail)) / tail).toBeCloseTo(1, 9);
  });
});

describe.each([
  ['in blocks', (rng, values) => rng.fillNormal(values)],
  [
    'singly',
    (rng, values) => {
      for (let i = 0; i < values.length; i++) values[i] = rng.normal();
    },
  ],
])('normals drawn %s', (_, fill) => {
  const n = 8e6;
  const values = new Float64Array(n);
  fill(seededRng(1), values);

  it('have the first six moments, and no correlation with the next', () => {
    const sums = new Float64Array(7);
    for (let i = 1; i < n; i++) {
      const x = values[i];
      for (let order = 1, power = x; order <= 6; order++, power *= x) sums[order] += power;
      sums[0] += x * values[i - 1];
    }
    const means = [0, 0, 1, 0, 3, 0, 15];
    const variances = [1, 1, 2, 15, 96, 945, 10170];
    for (let order = 0; order <= 6; order++)
      expect(Math.abs(sums[order] / n - means[order]) / Math.sqrt(variances[order] / n)).toBeLessThan(4);
  });

  it('fill each stretch of both tails as often as they should', () => {
    const counts = new Int32Array(64);
    for (let i = 0; i < n; i++) counts[Math.floor(4 * values[i]) + 32]++;
    for (let bin = -18; bin < 18; bin++) {
      const p = normalTail(bin / 4) - normalTail((bin + 1) / 4);
      expect(deviation(counts[bin + 32], n, p), `from ${bin / 4}`).toBeLessThan(4);
    }
  });
});

describe('streams', () => {
  const key = [1, 2, 3, 4];

  it('give the same words in blocks as singly', () => {
    const [block, single] = [seededRng(7), seededRng(7)];
    const words = new Int32Array(100);
    block.fillInt32(words);
    expect([...words, block.int32()]).toEqual(Array.from({ length: 101 }, () => single.int32()));
  });

  it.each([
    ['the next trial', (i) => [key, i]],
    ['the next chunk', (i) => [key, 1024 * i]],
    ['indices past 32 bits', (i) => [key, i * 2 ** 32]],
    ['the next key', (i) => [[1, 2, 3, i], 0]],
  ])('share no bit with %s', (_, stream) => {
    const n = 20_000;
    const rng = new Rng();
    const agreements = new Int32Array(4 * 32);
    let previous = [];
    for (let i = 0; i <= n; i++) {
      rng.seed(...stream(i));
      const words = [rng.int32(), rng.int32(), rng.int32(), rng.int32()];
      for (let bit = 0; i > 0 && bit < 128; bit++)
        agreements[bit] += ((words[bit >> 5] ^ previous[bit >> 5]) >>> bit) & 1;
      previous = words;
    }
    expect(Math.max(...Array.from(agreements, (count) => deviation(count, n, 0.5)))).toBeLessThan(4.5);
  });

  it('give neighbouring chunks independent sums', () => {
    const rng = new Rng();
    const chunk = new Float64Array(64);
    const sumOf = (index) => {
      rng.seed(key, 64 * index).fillNormal(chunk);
      return chunk.reduce((sum, x) => sum + x) / 8;
    };
    const gap = (_, pair) => (sumOf(2 * pair) - sumOf(2 * pair + 1)) / Math.SQRT2;
    expect(distance(gap, (x) => normalTail(-x))).toBeLessThan(1.95);
  });
});

describe('distributions', () => {
  const student = (x, degrees) =>
    0.5 + (Math.sign(x) * betainc((x * x) / (degrees + x * x), 0.5, degrees / 2)) / 2;

  it.each([
    ['uniform', (rng) => rng.uniform(-1, 3), (x) => (x + 1) / 4],
    ['normal', (rng) => rng.normal(2, 3), (x) => normalTail((2 - x) / 3)],
    ['normal beyond 0', (rng) => rng.normalTail(0), (x) => 1 - 2 * normalTail(x)],
    ['normal beyond 30', (rng) => rng.normalTail(30), (x) => 1 - normalTail(x) / normalTail(30)],
    ['exponential', (rng) => rng.exponential(2), (x) => -Math.expm1(-2 * x)],
    ['gamma of a small shape', (rng) => rng.gamma(0.2, 3), (x) => gammainc(x / 3, 0.2)],
    ['gamma', (rng) => rng.gamma(7.5), (x) => gammainc(x, 7.5)],
    ['chi-squared', (rng) => rng.chiSquared(3), (x) => gammainc(x / 2, 1.5)],
    ['Student', (rng) => rng.studentT(3), (x) => student(x, 3)],
    ['beta', (rng) => rng.beta(0.3, 4), (x) => betainc(x, 0.3, 4)],
  ])('%s follows its distribution function', (_, draw, cdf) => {
    const rng = seededRng(2);
    expect(distance(() => draw(rng), cdf)).toBeLessThan(1.95);
  });

  const binomial = (n, p) => (x) => (x >= n ? 1 : betainc(1 - p, n - x, x + 1));
  const poisson = (mean) => (x) => gammainc(mean, x + 1, true, true);

  it.each([
    ['integer', (rng) => rng.integer(7), (x) => (x + 1) / 7],
    ['integer near 2^32', (rng) => rng.integer(3e9), (x) => (x + 1) / 3e9],
    ['bernoulli', (rng) => Number(rng.bernoulli(0.3)), (x) => (x === 0 ? 0.7 : 1)],
    ['binomial of few trials', (rng) => rng.binomial(9, 0.3), binomial(9, 0.3)],
    ['binomial of many', (rng) => rng.binomial(5000, 0.01), binomial(5000, 0.01)],
    ['Poisson of a small mean', (rng) => rng.poisson(2.5), poisson(2.5)],
    ['Poisson of a large mean', (rng) => rng.poisson(300), poisson(300)],
    ['choice', (rng) => rng.choice([0, 1, 2]), (x) => (x + 1) / 3],
  ])('%s follows its distribution function', (_, draw, cdf) => {
    const [rng, jitter] = [seededRng(3), seededRng(4)];
    const spread = (x) => jitter.uniform(x === 0 ? 0 : cdf(x - 1), cdf(x));
    expect(distance(() => spread(draw(rng)), Number)).toBeLessThan(1.95);
  });

  it('shuffles into every order equally often', () => {
    const rng = seededRng(5);
    const counts = new Map();
    for (let i = 0; i < 24_000; i++) {
      const order = rng.shuffle([0, 1, 2, 3]).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect(counts.size).toBe(24);
    for (const count of counts.values()) expect(deviation(count, 24_000, 1 / 24)).toBeLessThan(4);
  });

  it('refuses arguments outside a distribution', () => {
    const rng = seededRng(6);
    expect(() => rng.integer(0)).toThrow('rng.integer needs a count');
    expect(() => rng.bernoulli(1.5)).toThrow('rng.bernoulli needs a probability');
    expect(() => rng.gamma(Number.NaN)).toThrow('rng.gamma needs a positive shape');
    expect(() => rng.choice([])).toThrow('rng.choice needs at least one item');
  });
});

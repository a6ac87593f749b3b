import { BitStream } from './bit-stream';

function requireThat(condition: boolean, call: string, needs: string): void {
  if (!condition) throw new RangeError(`rng.${call} needs ${needs}`);
}

/** The random stream that a study's trials draw from. */
export class Rng extends BitStream {
  /** Uniform on (low, high). */
  uniform(low = 0, high = 1): number {
    return low + (high - low) * this.unit();
  }

  normal(mean = 0, sd = 1): number {
    return mean + sd * this.standardNormal();
  }

  /** A whole number from 0 to `count` − 1, each equally likely. */
  integer(count: number): number {
    requireThat(
      Number.isInteger(count) && count >= 1 && count <= 2 ** 32,
      'integer',
      'a count from 1 to 2^32',
    );
    for (;;) {
      const word = this.int32() >>> 0;
      // `%` is slow on numbers this large. A word in the last, incomplete round would favour small results.
      const round = Math.floor(word / count) * count;
      if (round + count <= 2 ** 32) return word - round;
    }
  }

  bernoulli(p: number): boolean {
    requireThat(p >= 0 && p <= 1, 'bernoulli', 'a probability from 0 to 1');
    return this.unit() < p;
  }

  exponential(rate = 1): number {
    requireThat(rate > 0, 'exponential', 'a positive rate');
    return -Math.log(this.unit()) / rate;
  }

  /** Marsaglia and Tsang's method. */
  gamma(shape: number, scale = 1): number {
    requireThat(shape > 0 && shape < Infinity && scale > 0, 'gamma', 'a positive shape and scale');
    if (shape < 1) return this.gamma(shape + 1, scale) * this.unit() ** (1 / shape);
    const d = shape - 1 / 3;
    const c = 1 / Math.sqrt(9 * d);
    for (;;) {
      const x = this.standardNormal();
      const root = 1 + c * x;
      if (root <= 0) continue;
      const v = root * root * root;
      const u = this.unit();
      const squeeze = 1 - 0.0331 * x * x * x * x;
      if (u < squeeze || Math.log(u) < (x * x) / 2 + d * (1 - v + Math.log(v))) return d * v * scale;
    }
  }

  /** With no degrees of freedom it is 0, which Bartlett's decomposition of a singular matrix relies on. */
  chiSquared(degrees: number): number {
    return degrees === 0 ? 0 : this.gamma(degrees / 2, 2);
  }

  studentT(degrees: number): number {
    return this.standardNormal() / Math.sqrt(this.gamma(degrees / 2, 2 / degrees));
  }

  beta(a: number, b: number): number {
    requireThat(a > 0 && b > 0, 'beta', 'positive shapes');
    // In logarithms, because gamma draws of a small shape underflow.
    const logGamma = (shape: number): number =>
      Math.log(this.gamma(shape + 1)) + Math.log(this.unit()) / shape;
    return 1 / (1 + Math.exp(logGamma(b) - logGamma(a)));
  }

  /** Halves the problem by drawing the median of the underlying uniforms, so the cost is O(log trials). */
  binomial(trials: number, p: number): number {
    requireThat(
      Number.isInteger(trials) && trials >= 0 && p >= 0 && p <= 1,
      'binomial',
      'a count and a probability',
    );
    if (trials > 16) {
      const rank = (trials + 1 - ((trials + 1) % 2)) / 2;
      const median = this.beta(rank, trials + 1 - rank);
      if (median >= p) return this.binomial(rank - 1, p / median);
      return rank + this.binomial(trials - rank, (p - median) / (1 - median));
    }
    let successes = 0;
    for (let i = 0; i < trials; i++) if (this.unit() < p) successes++;
    return successes;
  }

  /** Jumps to a late arrival time first, so the cost is O(log mean). */
  poisson(mean: number): number {
    requireThat(mean >= 0 && mean < Infinity, 'poisson', 'a finite mean of 0 or more');
    if (mean > 16) {
      const arrivals = Math.floor(0.875 * mean);
      const time = this.gamma(arrivals);
      return time < mean ? arrivals + this.poisson(mean - time) : this.binomial(arrivals - 1, mean / time);
    }
    const threshold = Math.exp(-mean);
    let count = 0;
    for (let product = this.unit(); product > threshold; product *= this.unit()) count++;
    return count;
  }

  choice<T>(items: ArrayLike<T>): T {
    requireThat(items.length > 0, 'choice', 'at least one item');
    return items[this.integer(items.length)];
  }

  /** Shuffles in place and returns `items`. */
  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.integer(i + 1);
      const item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
    return items;
  }
}

/** A stream named by up to four 32-bit words, for random designs and tests. */
export function seededRng(...words: number[]): Rng {
  return new Rng().seed(
    [0, 1, 2, 3].map((i) => words[i] ?? 0),
    0,
  );
}

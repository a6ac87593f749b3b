import { LazyGram } from '../../numeric/dense/gram';
import { logNormalTail } from '../../numeric/normal';
import type { Model } from '../model/channel';
import { feasibilities, supportCount } from '../model/support';
import { type Triangle, trianglesOf } from '../model/triangle';
import { MessagePairs, type Messages } from './message-pairs';
import { Terms } from './terms';

/** More than rounding can add to a squared distance that comes from RᵀR, as a share of ‖A‖²_F. */
const GRAM_ROUNDING = 1e-14;

/** A support's patterns are listed if it has at least this share of the mean mass. */
const LIGHT_SHARE = 0.01;

/** The sets of `size` levels, in the order of their bit masks. Complements are as far apart as the sets are. */
class SupportMessages implements Messages {
  readonly count: number;
  readonly tie: number;
  private readonly gram: LazyGram;
  /** By set: the squared length of its signal. */
  private readonly energies: Float64Array;
  /** By level: −2 times its inner product with the signal in hand. */
  private readonly pulls: Float64Array;
  private filled = 0;

  constructor(
    readonly triangle: Triangle,
    private readonly size: number,
  ) {
    const { m, upper, tie } = triangle;
    this.count = supportCount(m, size);
    this.tie = tie;
    this.gram = new LazyGram(m);
    this.gram.load(upper);
    for (let level = 0; level < m; level++) this.gram.require(level);
    this.pulls = new Float64Array(m);
    this.energies = new Float64Array(this.count).map((_, set) => {
      const levels = this.unrank(set);
      let energy = 0;
      for (const a of levels) for (const b of levels) energy += this.gram.entries[a * m + b];
      return energy;
    });
  }

  unrank(set: number): number[] {
    const levels: number[] = [];
    for (let size = this.size, left = set, level = this.triangle.m; size > 0; size--) {
      do level--;
      while (supportCount(level, size) > left);
      left -= supportCount(level, size);
      levels.push(level);
    }
    return levels;
  }

  distancesFrom(set: number, out: Float64Array): void {
    const { m, power } = this.triangle;
    const { pulls, size } = this;
    pulls.fill(0);
    for (const a of this.unrank(set))
      for (let b = 0; b < m; b++) pulls[b] -= 2 * this.gram.entries[a * m + b];
    this.filled = 0;
    this.fill(size, m, this.energies[set] - size * GRAM_ROUNDING * power, set, out);
  }

  /** Goes on with the sets that take `size` more levels before `end`, until `wanted` are written. */
  private fill(size: number, end: number, base: number, wanted: number, out: Float64Array): void {
    const { pulls, energies, filled } = this;
    if (size === 1) {
      for (let level = 0; level < end; level++)
        out[filled + level] = base + pulls[level] + energies[filled + level];
      this.filled += end;
    } else {
      for (let level = size - 1; level < end && this.filled < wanted; level++)
        this.fill(size - 1, level, base + pulls[level], wanted, out);
    }
  }
}

/** The union bound of `min-distance-k` from all pairs of supports, at the largest σ. No rank is too low for that. */
export class SupportPairs {
  readonly pairs: MessagePairs[] = [];
  readonly logTotal: number;
  readonly logWhole: number;
  private readonly subsets: SupportMessages[];

  /** Gives up, with an infinite total, when that passes `limit`. k must be neither 0 nor m. */
  constructor(
    private readonly model: Model,
    limit: number,
  ) {
    const { channel, k = 0, noise } = model;
    this.subsets = trianglesOf(channel).map(
      (triangle) => new SupportMessages(triangle, Math.min(k, channel.m - k)),
    );
    let total = 0;
    for (const subsets of this.subsets) {
      const pairs = new MessagePairs(subsets, noise.most, limit - total);
      this.pairs.push(pairs);
      total += pairs.total;
      if (total === Infinity) break;
    }
    this.logTotal = this.logWhole = Math.log(total);
  }

  /** As `Cover.totalAt`. */
  totalAt(extraRate: number): number {
    let total = 0;
    this.pairs.forEach(({ masses, nearest }, env) => {
      for (let row = 1; row < masses.length; row++)
        total +=
          masses[row] * (nearest[row] <= this.subsets[env].tie ? 1 : Math.exp(-nearest[row] * extraRate));
    });
    return total;
  }

  /** Writes the pattern between two supports, or its opposite, by level. */
  writePattern(env: number, first: number, second: number, u: Float64Array): void {
    u.fill(0);
    for (const level of this.subsets[env].unrank(first)) u[level]++;
    for (const level of this.subsets[env].unrank(second)) u[level]--;
  }

  /** The pattern between each likely support and its nearest earlier one, each once. */
  get patterns(): Terms {
    const { channel, k, noise } = this.model;
    const { m } = channel;
    const feasible = feasibilities(m, k);
    const [terms, seen, u] = [new Terms(), new Set<string>(), new Float64Array(m)];
    this.pairs.forEach(({ masses, neighbours }, env) => {
      const lightest = Math.exp(this.logTotal) / masses.length / this.pairs.length;
      masses.forEach((mass, row) => {
        if (mass <= LIGHT_SHARE * lightest) return;
        // The later support holds the highest level at which they differ, so a pattern always has the same sign.
        this.writePattern(env, row, neighbours[row], u);
        const flips = [...u.keys()].filter((level) => u[level] !== 0);
        const name = `${env} ${flips.map((level) => u[level] * (level + 1))}`;
        if (seen.has(name)) return;
        seen.add(name);
        const squared = this.subsets[env].triangle.multiply(u, new Float64Array(m));
        const logChance = logNormalTail(Math.sqrt(squared / (4 * noise.most)));
        const logFeasible = Math.log(2 * feasible[(flips.length / 2) * (m + 2)]);
        const at = terms.add(env, 0, squared, logChance, logChance + logFeasible);
        for (const level of flips) terms.flip(at, level, u[level]);
      });
    });
    return terms;
  }
}

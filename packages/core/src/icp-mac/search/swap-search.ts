import { LazyGram } from '../../numeric/dense/gram';
import { type Support, supportCount } from '../model/support';
import type { Triangle } from '../model/triangle';
import { marginOf, winsNarrowly } from './near-ties';
import { NOISE, RADII } from './noise-scratch';

/** With more supports than this, the bound of `SwapSearch` prunes too little. */
const MOST_SUPPORTS = 1e5;

/** The steps of `RivalSearch` that take as long as a `SwapSearch`, roughly; Infinity if it should never be used. */
export function swapSearchCost(m: number, k: number): number {
  const supports = supportCount(m, k);
  return supports > MOST_SUPPORTS ? Infinity : (m * (16 + 2 ** Math.min(k, m - k))) / 16 + supports / 512;
}

/**
 * Counts the winning rivals of s's own size by trying exchanges between its members and the rest. Where one of
 * those two sides is small, that beats a search by rows, whose radius holds the noise of all m of them.
 *
 * With G = RᵀR and b = Rᵀz, a rival wins if its excess Σ (Gᵢᵢ − 2dᵢbᵢ) + 2 Σ dᵢdⱼGᵢⱼ, over its flips and their
 * pairs, is negative.
 */
export class SwapSearch {
  private revision = 0;
  private readonly gram: LazyGram;
  /** By level: its least inner product with another. Then the least of those. */
  private readonly repulsions: Float64Array;
  /** The levels of the smaller side, then those of the larger. */
  private readonly levels: Int32Array;
  private readonly smaller: number;
  /** By depth and place in `levels`: what flipping it next adds to the excess. */
  private readonly charges: Float64Array;
  private readonly excesses: Float64Array;
  private readonly flips: Int32Array;
  private readonly z: Float64Array;
  private readonly b: Float64Array;
  private margin = 0;
  private most = 0;
  private winners = 0;

  constructor(
    private readonly triangle: Triangle,
    private readonly support: Support,
    private readonly k: number,
  ) {
    const { m } = triangle;
    this.smaller = Math.min(k, m - k);
    this.gram = new LazyGram(m);
    this.repulsions = new Float64Array(m + 1);
    this.levels = new Int32Array(m);
    this.charges = new Float64Array(m * (2 * this.smaller + 1));
    this.excesses = new Float64Array(m + 1);
    this.flips = new Int32Array(m);
    this.z = new Float64Array(m);
    this.b = new Float64Array(m);
  }

  /** How many rivals beat s under `NOISE`; with `firstOnly`, at most 1. */
  count(firstOnly: boolean): number {
    const { triangle, support, levels, z, b, smaller } = this;
    const { m, order } = triangle;
    if (this.revision !== triangle.revision) this.loadGram();
    const smallerBit = smaller === this.k ? 1 : 0;
    for (let level = 0, few = 0, many = smaller; level < m; level++) {
      const bit = support.bit(order[level]);
      levels[bit === smallerBit ? few++ : many++] = level;
      z[level] = (1 - 2 * bit) * NOISE[level];
    }
    this.gram.correlate(z, b);
    for (let place = 0; place < m; place++) {
      const level = levels[place];
      this.charges[place] =
        this.gram.entries[level * (m + 1)] - 2 * (1 - 2 * support.bit(order[level])) * b[level];
    }
    this.margin = marginOf(RADII[m], triangle.tie, 0);
    this.most = firstOnly ? 1 : MOST_SUPPORTS;
    this.winners = 0;
    this.give(0, 0);
    return this.winners;
  }

  private loadGram(): void {
    const { gram, repulsions } = this;
    const { m, upper, revision } = this.triangle;
    gram.load(upper);
    for (let level = 0; level < m; level++) {
      const row = gram.entries.slice(gram.require(level), (level + 1) * m);
      repulsions[level] = row.reduce(
        (least, entry, other) => (other === level ? least : Math.min(least, entry)),
        Infinity,
      );
    }
    repulsions[m] = Math.min(...repulsions.subarray(0, m));
    this.revision = revision;
  }

  /** Flips the level at `place`, and updates what the later ones would add. */
  private flip(depth: number, place: number): void {
    const { charges, levels, smaller } = this;
    const gram = this.gram.entries;
    const m = levels.length;
    const [row, next] = [levels[place] * m, (depth + 1) * m];
    this.flips[depth] = levels[place];
    this.excesses[depth + 1] = this.excesses[depth] + charges[next - m + place];
    for (let later = place + 1; later < m; later++) {
      const across = place < smaller && later >= smaller;
      charges[next + later] = charges[next - m + later] + (across ? -2 : 2) * gram[row + levels[later]];
    }
  }

  /** Tries each set of flips on the smaller side, from place `from` on, with as many on the larger. */
  private give(depth: number, from: number): void {
    for (let place = from; place < this.smaller && this.winners < this.most; place++) {
      this.flip(depth, place);
      this.take(depth + 1, this.smaller, depth + 1);
      this.give(depth + 1, place + 1);
    }
  }

  private take(depth: number, from: number, wanted: number): void {
    const { charges, levels, repulsions, margin } = this;
    const m = levels.length;
    const excess = this.excesses[depth];
    let cheapest = Infinity;
    for (let at = depth * m + from; at < (depth + 1) * m; at++)
      if (charges[at] < cheapest) cheapest = charges[at];
    const others = wanted - 1;
    if (excess + wanted * (cheapest + others * repulsions[m]) >= margin) return;
    const rest = excess + others * (cheapest + (others - 1) * repulsions[m]);
    for (let place = from; place < m - others && this.winners < this.most; place++) {
      const least = rest + charges[depth * m + place] + 2 * others * repulsions[levels[place]];
      if (least >= margin) continue;
      if (others > 0) {
        this.flip(depth, place);
        this.take(depth + 1, place + 1, others);
      } else {
        this.flips[depth] = levels[place];
        if (least < -margin || winsNarrowly(this.triangle, this.support, this.flips, depth + 1))
          this.winners++;
      }
    }
  }
}

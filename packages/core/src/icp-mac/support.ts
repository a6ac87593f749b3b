import type { Rng } from '../numeric/rng';

export const MOST_PREDICTORS = 64;

/** A subset of up to 64 predictors, drawn uniformly from all subsets or from those of size `k`. */
export class Support {
  /** Predictor j is bit j mod 32 of word ⌊j / 32⌋. Bits from m on mean nothing. */
  readonly words = new Int32Array(2);

  constructor(
    readonly m: number,
    readonly k: number | undefined,
  ) {}

  /** 1 if predictor j is in the support, else 0. */
  bit(j: number): number {
    return (this.words[j >> 5] >>> j) & 1;
  }

  draw(rng: Rng): void {
    const { m, k, words } = this;
    if (k === undefined) {
      words[0] = rng.int32();
      if (m > 32) words[1] = rng.int32();
      return;
    }
    // Floyd's algorithm picks the members, or the others if they are fewer.
    const background = 2 * k > m ? 1 : 0;
    words[0] = words[1] = -background;
    for (let last = background ? k : m - k; last < m; last++) {
      const pick = rng.integer(last + 1);
      const j = this.bit(pick) === background ? pick : last;
      words[j >> 5] ^= 1 << j;
    }
  }
}

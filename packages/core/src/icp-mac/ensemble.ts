import { qrFactor, stackRows } from '../numeric/qr';
import type { Rng } from '../numeric/rng';

/**
 * Bartlett's decomposition: writes the upper-triangular R, by columns, of a matrix of `rows` independent normal
 * rows whose column j has the spread `amplitude`·`gains[j]`. Entries below the diagonal must be 0 already.
 */
export function drawFactor(
  rng: Rng,
  rows: number,
  amplitude: number,
  gains: Float64Array,
  out: Float64Array,
): Float64Array {
  const m = gains.length;
  for (let j = 0; j < m; j++) {
    const spread = amplitude * gains[j];
    const live = Math.min(j, rows);
    for (let i = 0; i < live; i++) out[j * m + i] = spread * rng.standardNormal();
    for (let i = live; i <= j; i++) out[j * m + i] = 0;
    if (j < rows) out[j * m + j] = spread * Math.sqrt(rng.chiSquared(rows - j));
  }
  return out;
}

/** Gaussian designs that are drawn anew in each trial. */
export class Ensemble {
  private readonly factor: Float64Array;
  /** Scratch space for the environments of a pooled design, if their powers differ. */
  private readonly parts: Float64Array[] = [];
  private readonly total: number;

  constructor(
    readonly gains: Float64Array,
    readonly rows: readonly number[],
    readonly powers: readonly number[],
    private readonly pooled: boolean,
  ) {
    this.factor = new Float64Array(gains.length ** 2);
    this.total = rows.reduce((sum, n) => sum + n);
    if (pooled && powers.some((power) => power !== powers[0]))
      this.parts = rows.map(() => this.factor.slice());
  }

  /** A new R for an environment, in the layout of `Channel.factors`. The next call overwrites it. */
  draw(rng: Rng, env: number): Float64Array {
    const { gains, rows, powers, parts, factor } = this;
    if (parts.length === 0) {
      return drawFactor(rng, this.pooled ? this.total : rows[env], Math.sqrt(powers[env]), gains, factor);
    }
    for (const [e, part] of parts.entries()) drawFactor(rng, rows[e], Math.sqrt(powers[e]), gains, part);
    return qrFactor(stackRows(parts, gains.length), gains.length, factor);
  }
}

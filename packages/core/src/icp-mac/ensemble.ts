import { qrFactor, stackRows } from '../numeric/qr';
import type { Rng } from '../numeric/rng';
import { Wishart } from '../numeric/wishart';

function independentColumns(gains: Float64Array, power: number): Wishart {
  const m = gains.length;
  const spreads = new Float64Array(m * m);
  for (let j = 0; j < m; j++) spreads[j * m + j] = Math.sqrt(power) * gains[j];
  const wishart = new Wishart(m);
  wishart.setFactor(spreads, 0);
  return wishart;
}

/** Gaussian designs that are drawn anew in each trial. */
export class Ensemble {
  private readonly factor: Float64Array;
  /** Scratch space for the environments of a pooled design, if their powers differ. */
  private readonly parts: Float64Array[] = [];
  private readonly total: number;
  private readonly wisharts: Wishart[];

  constructor(
    readonly gains: Float64Array,
    readonly rows: readonly number[],
    readonly powers: readonly number[],
    private readonly pooled: boolean,
  ) {
    this.factor = new Float64Array(gains.length ** 2);
    // Environments of one power share their scratch space.
    const byPower = new Map([...new Set(powers)].map((power) => [power, independentColumns(gains, power)]));
    this.wisharts = powers.flatMap((power) => byPower.get(power) ?? []);
    this.total = rows.reduce((sum, n) => sum + n);
    if (pooled && powers.some((power) => power !== powers[0]))
      this.parts = rows.map(() => this.factor.slice());
  }

  /** A new R for an environment, in the layout of `Channel.factors`. The next call overwrites it. */
  draw(rng: Rng, env: number): Float64Array {
    const { gains, rows, parts, factor } = this;
    if (parts.length === 0) return this.drawFactor(rng, env, this.pooled ? this.total : rows[env], factor);
    for (const [e, part] of parts.entries()) this.drawFactor(rng, e, rows[e], part);
    return qrFactor(stackRows(parts, gains.length), gains.length, factor);
  }

  /** Writes the R of so many `rows` at an environment's power. Entries below the diagonal must be 0 already. */
  drawFactor(rng: Rng, env: number, rows: number, out: Float64Array): Float64Array {
    this.wisharts[env].drawRoot(rng, rows, out);
    return out;
  }
}

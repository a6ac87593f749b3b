import { multiplyColumns } from '../../numeric/products';

/** The Gram matrix RᵀR, whose columns are computed when first needed. */
export class Gram {
  /** By columns; only those that were `required` are current. */
  readonly entries: Float64Array;
  private factor: Float64Array = new Float64Array(0);
  private readonly known: Uint8Array;
  private readonly vector: Float64Array;
  private readonly product: Float64Array;

  constructor(private readonly m: number) {
    this.entries = new Float64Array(m * m);
    this.known = new Uint8Array(m);
    this.vector = new Float64Array(m);
    this.product = new Float64Array(m);
  }

  load(factor: Float64Array): void {
    this.factor = factor;
    this.known.fill(0);
  }

  /** Writes each predictor's inner product with the noise. */
  correlate(noise: Float64Array, out: Float64Array): void {
    multiplyColumns(this.factor, noise, out, this.m);
  }

  /** Returns where column `j` starts in `entries`. */
  require(j: number): number {
    if (this.known[j] === 0) this.compute(j);
    return j * this.m;
  }

  /** Writes `source` less the first `count` of `shares` times the required `columns`. */
  subtract(
    source: Float64Array,
    columns: Int32Array,
    shares: Float64Array,
    count: number,
    out: Float64Array,
  ): void {
    const { m, entries } = this;
    let from = source;
    let a = 0;
    // Four columns a pass, padded with zero shares, cut the traffic on `out`.
    do {
      const w = columns[a] * m;
      const x = a + 1 < count ? columns[a + 1] * m : w;
      const y = a + 2 < count ? columns[a + 2] * m : w;
      const z = a + 3 < count ? columns[a + 3] * m : w;
      const p = a < count ? shares[a] : 0;
      const q = a + 1 < count ? shares[a + 1] : 0;
      const r = a + 2 < count ? shares[a + 2] : 0;
      const s = a + 3 < count ? shares[a + 3] : 0;
      for (let i = 0; i < m; i++)
        out[i] =
          from[i] - (p * entries[w + i] + q * entries[x + i] + (r * entries[y + i] + s * entries[z + i]));
      from = out;
      a += 4;
    } while (a < count);
  }

  private compute(j: number): void {
    const { m, factor, vector, product, entries } = this;
    for (let i = 0; i < m; i++) vector[i] = factor[j * m + i];
    multiplyColumns(factor, vector, product, j + 1);
    for (let i = 0; i < m; i++) entries[j * m + i] = product[i];
    this.known[j] = 1;
  }
}

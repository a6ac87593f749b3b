import { PackedColumns, rowProducts } from './products';

// A batch stays in the cache. Its size sets the order of the sums, and so the last bits of stored results.
const MOST_ROWS = 500;
const MOST_ENTRIES = 2 ** 18;

/** Where entry (i, j) of a symmetric matrix is, if only its lower triangle is kept, row after row. */
export function packedIndex(i: number, j: number): number {
  return i < j ? packedIndex(j, i) : (i * (i + 1)) / 2 + j;
}

/** Sums the products of every pair of columns, over batches of rows. */
export class GramSums {
  /** The most rows that a batch may have. */
  readonly batchRows: number;
  /** Column after column. */
  private readonly batch: Float64Array;
  /** The lower triangle of its products. */
  private readonly latest: Float64Array;

  constructor(private readonly width: number) {
    this.batchRows = Math.min(MOST_ROWS, Math.floor(MOST_ENTRIES / (3 * Math.ceil(width / 3))));
    this.batch = new Float64Array(width * this.batchRows);
    this.latest = new Float64Array(width * width);
  }

  /** Makes `values` less `origin` a column of the batch, and returns its sum. */
  setColumn(column: number, values: Float64Array, origin: number): number {
    const { batch } = this;
    let sum = 0;
    for (let i = 0, at = column * values.length; i < values.length; i++, at++) {
      const value = values[i] - origin;
      batch[at] = value;
      sum += value;
    }
    return sum;
  }

  /** Adds the batch to the packed `sums`. Its columns have all just been set with `rows` values. */
  addBatch(rows: number, sums: Float64Array): void {
    const { width, batch, latest } = this;
    rowProducts(batch, batch, width, rows, 'full', latest);
    for (let i = 0, at = 0; i < width; i++) for (let j = 0; j <= i; j++) sums[at++] += latest[i * width + j];
  }
}

/** The Gram matrix RᵀR of an upper-triangular R, whose columns are computed when first needed. */
export class LazyGram {
  /** By columns; only those that were `required` are current. A column of zeros follows, for padding. */
  readonly entries: Float64Array;
  private factor: Float64Array = new Float64Array(0);
  private readonly packed: PackedColumns;
  private readonly known: Uint8Array;
  private readonly vector: Float64Array;
  private readonly product: Float64Array;

  constructor(private readonly m: number) {
    this.entries = new Float64Array(m * (m + 1));
    this.packed = new PackedColumns(m, m, true);
    this.known = new Uint8Array(m);
    this.vector = new Float64Array(m);
    this.product = new Float64Array(m);
  }

  load(factor: Float64Array): void {
    this.factor = factor;
    this.packed.load(factor);
    this.known.fill(0);
  }

  /** Writes the inner product of each column of R with `vector`. */
  correlate(vector: Float64Array, out: Float64Array): void {
    this.packed.multiply(vector, out);
  }

  /** Returns where column `j` starts in `entries`. */
  require(j: number): number {
    if (this.known[j] === 0) this.compute(j);
    return j * this.m;
  }

  /** Writes each row's sum of squares over the first `count` of the required `columns`. */
  sumSquares(columns: Int32Array, count: number, out: number[]): void {
    const { m, entries } = this;
    for (let a = 0; a < count; a += 4) {
      const w = this.startOf(columns, a, count);
      const x = this.startOf(columns, a + 1, count);
      const y = this.startOf(columns, a + 2, count);
      const z = this.startOf(columns, a + 3, count);
      const kept = Number(a > 0);
      for (let i = 0; i < m; i++) {
        const p = entries[(w + i) | 0];
        const q = entries[(x + i) | 0];
        const r = entries[(y + i) | 0];
        const s = entries[(z + i) | 0];
        out[i] = kept * out[i] + (p * p + q * q) + (r * r + s * s);
      }
    }
  }

  private startOf(columns: Int32Array, a: number, count: number): number {
    return Math.imul(a < count ? columns[a] : this.m, this.m);
  }

  private compute(j: number): void {
    const { m, factor, vector, product, entries } = this;
    for (let i = 0; i < m; i++) vector[i] = factor[j * m + i];
    this.packed.multiply(vector, product, j + 1);
    for (let i = 0; i < m; i++) entries[j * m + i] = product[i];
    this.known[j] = 1;
  }
}

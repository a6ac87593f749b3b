// Every inner product here adds its terms in order, from zero, so each has the bits of `dot`. Stored results rely on it.
import { doubles } from '../doubles';

/** The inner product of `length` entries of `a` from `aFrom` with as many of `b` from `bFrom`. */
export function dot(a: Float64Array, aFrom: number, b: Float64Array, bFrom: number, length: number): number {
  let sum = 0;
  for (let i = 0; i < length; i++) sum += a[(aFrom + i) | 0] * b[(bFrom + i) | 0];
  return sum;
}

/** Adds to `out` the first `count` of `weights` times the columns of `values` that begin at `starts`. */
export function addCombination(
  values: Float64Array,
  starts: Int32Array,
  weights: Float64Array,
  count: number,
  out: Float64Array,
): void {
  // Three columns a pass, padded with zero weights, cut the traffic on `out`.
  for (let a = 0; a < count; a += 3) {
    const x = starts[a];
    const y = starts[Math.min(a + 1, count - 1)];
    const z = starts[Math.min(a + 2, count - 1)];
    const p = weights[a];
    const q = a + 1 < count ? weights[a + 1] : 0;
    const r = a + 2 < count ? weights[a + 2] : 0;
    for (let i = 0; i < out.length; i++)
      out[i] += p * values[(x + i) | 0] + q * values[(y + i) | 0] + r * values[(z + i) | 0];
  }
}

/** A·`weights`, for a column-major A of `rows` rows. Only the rows from `start` up to `end` are taken. */
export function times(
  matrix: Float64Array,
  rows: number,
  weights: Float64Array,
  start = 0,
  end = rows,
): Float64Array {
  const sums = new Float64Array(end - start);
  const starts = Int32Array.from(weights, (_, j) => j * rows + start);
  addCombination(matrix, starts, weights, weights.length, sums);
  return sums;
}

/** Aᵀ·B, row-major, for column-major A and B of `rows` rows. Only the rows from `start` up to `end` are taken. */
export function transposeTimes(
  a: Float64Array,
  b: Float64Array,
  rows: number,
  start = 0,
  end = rows,
): Float64Array {
  const width = b.length / rows;
  return new Float64Array((a.length / rows) * width).map((_, at) =>
    dot(a, Math.floor(at / width) * rows + start, b, (at % width) * rows + start, end - start),
  );
}

/** Which entries of the factors are known to be zero, and so are skipped. A diagonal ends in the last corner. */
export type Shape = 'full' | 'lower, lower' | 'lower, upper';

/**
 * Writes the lower triangle of A·Bᵀ into `out` (`count` × `count`), and some entries just above it. A and B are
 * row-major, `count` × `length`. A is zero further than `band` below its diagonal.
 */
export function rowProducts(
  a: Float64Array,
  b: Float64Array,
  count: number,
  length: number,
  shape: Shape,
  out: Float64Array,
  band = count,
): void {
  const isFull = shape === 'full';
  const isUpper = shape === 'lower, upper';
  const last = count - 1;
  // Nine sums at a time read a third as much, which makes it three times as fast.
  for (let i2 = last; i2 >= 0; i2 -= 3) {
    // At an edge, a row stands in for those beyond it. That wastes least where the sums are shortest.
    const i1 = Math.max(i2 - 1, 0);
    const i0 = Math.max(i2 - 2, 0);
    const a0 = Math.imul(i0, length);
    const a1 = Math.imul(i1, length);
    const a2 = Math.imul(i2, length);
    const out0 = Math.imul(i0, count);
    const out1 = Math.imul(i1, count);
    const out2 = Math.imul(i2, count);
    for (let j0 = 0; j0 <= i2; j0 += 3) {
      const j1 = Math.min(j0 + 1, last);
      const j2 = Math.min(j0 + 2, last);
      const end = isFull ? length : length - last + (isUpper ? i2 : Math.min(i2, j2));
      const b0 = Math.imul(j0, length);
      const b1 = Math.imul(j1, length);
      const b2 = Math.imul(j2, length);
      let s00 = 0;
      let s01 = 0;
      let s02 = 0;
      let s10 = 0;
      let s11 = 0;
      let s12 = 0;
      let s20 = 0;
      let s21 = 0;
      let s22 = 0;
      for (let k = Math.max(isUpper ? j0 : 0, i0 - band); k < end; k++) {
        const x0 = a[(a0 + k) | 0];
        const x1 = a[(a1 + k) | 0];
        const x2 = a[(a2 + k) | 0];
        const y0 = b[(b0 + k) | 0];
        const y1 = b[(b1 + k) | 0];
        const y2 = b[(b2 + k) | 0];
        s00 += x0 * y0;
        s01 += x0 * y1;
        s02 += x0 * y2;
        s10 += x1 * y0;
        s11 += x1 * y1;
        s12 += x1 * y2;
        s20 += x2 * y0;
        s21 += x2 * y1;
        s22 += x2 * y2;
      }
      out[(out0 + j0) | 0] = s00;
      out[(out0 + j1) | 0] = s01;
      out[(out0 + j2) | 0] = s02;
      out[(out1 + j0) | 0] = s10;
      out[(out1 + j1) | 0] = s11;
      out[(out1 + j2) | 0] = s12;
      out[(out2 + j0) | 0] = s20;
      out[(out2 + j1) | 0] = s21;
      out[(out2 + j2) | 0] = s22;
    }
  }
}

/** A matrix laid out for many products with vectors: in panels of eight columns, each panel row after row. */
export class PackedColumns {
  private readonly panels: number[];
  /** The products of the panel in hand, for a last panel that has fewer than eight columns. */
  private readonly spare = new Float64Array(8);

  /** With `upper`, entries below the diagonal are taken to be 0, and cost almost nothing. */
  constructor(
    private readonly rows: number,
    private readonly columns: number,
    private readonly upper = false,
  ) {
    this.panels = doubles(rows * 8 * Math.ceil(columns / 8));
  }

  /** Copies a column-major matrix. */
  load(matrix: Float64Array): this {
    const { rows, columns, upper } = this;
    for (let j = 0; j < columns; j++)
      this.setColumn(j, matrix, j * rows, upper ? Math.min(rows, j + 1) : rows);
    return this;
  }

  /** Copies the first `length` entries of column `j` from `source`, where they start at `from`. */
  setColumn(j: number, source: Float64Array, from: number, length: number): void {
    const { panels } = this;
    for (let i = 0, at = (j & ~7) * this.rows + (j & 7); i < length; i++, at += 8)
      panels[at] = source[from + i];
  }

  /** Writes each column's inner product with the first `length` entries of `vector`. */
  multiply(vector: Float64Array, out: Float64Array, length: number = this.rows): void {
    const { panels, rows, columns, upper, spare } = this;
    for (let j = 0; j < columns; j += 8) {
      const end = upper ? Math.min(length, j + 8) : length;
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      let e = 0;
      let f = 0;
      let g = 0;
      let h = 0;
      // `|` spares the check for overflow that `+` needs.
      for (let i = 0, at = Math.imul(j, rows); i < end; i++, at = (at + 8) | 0) {
        const value = vector[i];
        a += value * panels[at];
        b += value * panels[at | 1];
        c += value * panels[at | 2];
        d += value * panels[at | 3];
        e += value * panels[at | 4];
        f += value * panels[at | 5];
        g += value * panels[at | 6];
        h += value * panels[at | 7];
      }
      const whole = j + 8 <= columns;
      const target = whole ? out : spare;
      const first = whole ? j : 0;
      target[first] = a;
      target[first | 1] = b;
      target[first | 2] = c;
      target[first | 3] = d;
      target[first | 4] = e;
      target[first | 5] = f;
      target[first | 6] = g;
      target[first | 7] = h;
      if (!whole) for (let column = j; column < columns; column++) out[column] = spare[column - j];
    }
  }
}

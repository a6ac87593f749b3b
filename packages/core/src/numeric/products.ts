import { dot } from './qr';

/** Writes the inner products of `vector` with the first `count` of `columns` into `out` from `offset`. */
export function crossProducts(
  vector: Float64Array,
  columns: readonly Float64Array[],
  count: number,
  out: Float64Array,
  offset: number,
): void {
  // Four sums at once keep the processor from waiting on each addition.
  for (let j = 0; j < count; j += 4) {
    const a = columns[j];
    const b = columns[Math.min(j + 1, count - 1)];
    const c = columns[Math.min(j + 2, count - 1)];
    const d = columns[Math.min(j + 3, count - 1)];
    let p = 0;
    let q = 0;
    let r = 0;
    let s = 0;
    for (let i = 0; i < vector.length; i++) {
      const value = vector[i];
      p += value * a[i];
      q += value * b[i];
      r += value * c[i];
      s += value * d[i];
    }
    out[offset + j] = p;
    if (j + 1 < count) out[offset + j + 1] = q;
    if (j + 2 < count) out[offset + j + 2] = r;
    if (j + 3 < count) out[offset + j + 3] = s;
  }
}

/**
 * Fills `out` with the inner products of `vector` and the columns of a column-major `matrix`.
 * For a square upper-triangular one, `upperRows` spares the zeros, and all rows from that one on.
 */
export function multiplyColumns(
  matrix: Float64Array,
  vector: Float64Array,
  out: Float64Array,
  upperRows = 0,
): void {
  const rows = vector.length;
  let j = 0;
  for (; j + 3 < out.length; j += 4) {
    const end = upperRows > 0 ? Math.min(upperRows, j + 4) : rows;
    let p = 0;
    let q = 0;
    let r = 0;
    let s = 0;
    const a = j * rows;
    const b = a + rows;
    const c = b + rows;
    const d = c + rows;
    // `| 0` spares a check for overflow.
    for (let i = 0; i < end; i++) {
      const value = vector[i];
      p += value * matrix[(a + i) | 0];
      q += value * matrix[(b + i) | 0];
      r += value * matrix[(c + i) | 0];
      s += value * matrix[(d + i) | 0];
    }
    out[j] = p;
    out[j + 1] = q;
    out[j + 2] = r;
    out[j + 3] = s;
  }
  for (; j < out.length; j++) out[j] = dot(vector, 0, matrix, j * rows, rows);
}

import { once } from '../lazy';

/** The largest order that can be reduced. The work space is untouched, and so costs no memory, beyond what is used. */
const MAX_ORDER = 3000;

/**
 * Reduces a symmetric, row-major `matrix` to tridiagonal form, reading only its lower triangle, and rotates `vector`
 * alike. Entry i of `beside` joins i and i + 1.
 */
type Reduction = (
  matrix: Float64Array,
  vector: Float64Array,
  diagonal: Float64Array,
  beside: Float64Array,
) => void;

/**
 * Each step reflects by I − vvᵀ/h, which clears the last row and takes vwᵀ + wvᵀ from the block A above it. That
 * change waits for the next step, with v renamed u, so that one pass over A both makes it and finds y = Av.
 *
 * Called once, so V8 compiles the arrays in as constants, and checks one index for all views of equal length.
 * That doubles the speed.
 */
function makeReduction(): Reduction {
  // Rows 2p and 2p + 1 are interleaved from 2p(p + 1).
  const pairs = new Float64Array((MAX_ORDER * (MAX_ORDER + 2)) / 2 + 1);
  const evens = pairs.subarray(0, -1);
  const odds = pairs.subarray(1);
  // Entry k of each of the four vectors is at 2k, as it is in a pair of rows.
  const vectors = new Float64Array(4 * MAX_ORDER + 2);
  const us = vectors.subarray(0, 2 * MAX_ORDER);
  const ws = vectors.subarray(1, 2 * MAX_ORDER + 1);
  const vs = vectors.subarray(2 * MAX_ORDER + 1, 4 * MAX_ORDER + 1);
  const ys = vectors.subarray(2 * MAX_ORDER + 2);

  const startOf = (row: number): number => (row & ~1) * ((row >> 1) + 1) + (row & 1);

  function load(matrix: Float64Array, size: number): void {
    for (let i = 0; i < size; i++) {
      for (let k = 0, at = startOf(i); k <= i; k++, at += 2) pairs[at] = matrix[i * size + k];
      us[2 * i] = ws[2 * i] = 0;
    }
  }

  /** Brings a row up to date in v, and returns the sum of squares of all but its last two entries. */
  function takeRow(row: number): number {
    const u = us[2 * row];
    const w = ws[2 * row];
    let squares = 0;
    for (let k = 0, at = startOf(row); k <= 2 * row; k += 2, at += 2) {
      const entry = pairs[at] - (u * ws[k] + w * us[k]);
      vs[k] = entry;
      if (k < 2 * row - 2) squares += entry * entry;
    }
    return squares;
  }

  /** Updates rows `top` and `top` + 1, and adds their part of y. */
  function passPair(top: number): void {
    const end = 2 * top;
    const u0 = us[end];
    const w0 = ws[end];
    const v0 = vs[end];
    const u1 = us[end + 2];
    const w1 = ws[end + 2];
    const v1 = vs[end + 2];
    let sum0 = 0;
    let sum1 = 0;
    let at = startOf(top);
    for (let k = 0; k < end; k = (k + 2) | 0, at = (at + 2) | 0) {
      const u = us[k];
      const w = ws[k];
      const a0 = evens[at] - (u0 * w + w0 * u);
      evens[at] = a0;
      const a1 = odds[at] - (u1 * w + w1 * u);
      odds[at] = a1;
      const v = vs[k];
      ys[k] += a0 * v0 + a1 * v1;
      sum0 += a0 * v;
      sum1 += a1 * v;
    }
    evens[at] -= 2 * u0 * w0;
    odds[at] -= u1 * w0 + w1 * u0;
    odds[at + 2] -= 2 * u1 * w1;
    ys[end] = sum0 + evens[at] * v0 + odds[at] * v1;
    ys[end + 2] = sum1 + odds[at] * v0 + odds[at + 2] * v1;
  }

  function reflect(count: number, h: number, vector: Float64Array): void {
    // An odd block's last pair includes the cleared row.
    vs[2 * count] = 0;
    for (let top = 0; top < count; top += 2) passPair(top);
    let overlap = 0;
    let along = 0;
    for (let j = 0; j < count; j++) {
      overlap += ys[2 * j] * vs[2 * j];
      along += vector[j] * vs[2 * j];
    }
    const reciprocal = h === 0 ? 0 : 1 / h;
    overlap *= reciprocal / 2;
    along *= reciprocal;
    for (let j = 0; j < count; j++) {
      const v = vs[2 * j];
      us[2 * j] = v;
      ws[2 * j] = (ys[2 * j] - overlap * v) * reciprocal;
      vector[j] -= along * v;
    }
  }

  return (matrix, vector, diagonal, beside) => {
    const size = diagonal.length;
    if (size > MAX_ORDER) throw new RangeError(`a matrix of order ${size} is over the limit of ${MAX_ORDER}`);
    load(matrix, size);
    for (let row = size - 1; row >= 0; row--) {
      const rest = takeRow(row);
      diagonal[row] = vs[2 * row];
      if (row === 0) break;
      const corner = vs[2 * row - 2];
      const squares = rest + corner * corner;
      const length = Math.sqrt(squares);
      const kept = rest === 0 ? corner : corner > 0 ? -length : length;
      beside[row - 1] = kept;
      vs[2 * row - 2] = corner - kept;
      reflect(row, rest === 0 ? 0 : squares - corner * kept, vector);
    }
  };
}

const reduction = once(makeReduction);

export const tridiagonalise: Reduction = (matrix, vector, diagonal, beside) =>
  reduction()(matrix, vector, diagonal, beside);

// Matrices are row-major, `size` × `size`.
import { dot, rowProducts } from './products';
import { transposeInPlace } from './square';

/** Columns that are factored together, in a matrix of more than eight times as many. */
const BLOCK = 48;

/**
 * Writes into `lower` (which may be `matrix`) the L with L·Lᵀ = `matrix`, reading only its lower triangle.
 * A variable that those before it explain to within `tolerance` of its variance gets a zero column, so a
 * singular covariance has a factor too. Returns the first such variable, or −1.
 */
export function cholesky(matrix: Float64Array, size: number, lower: Float64Array, tolerance = 1e-12): number {
  if (size <= 8 * BLOCK) return factorColumns(matrix, size, lower, tolerance, 0, size);
  const variances = Float64Array.from({ length: size }, (_, j) => matrix[j * size + j]);
  const explained = new Float64Array(size * size);
  lower.set(matrix.subarray(0, size * size));
  let dependent = -1;
  for (let from = 0; from < size; from += BLOCK) {
    const to = Math.min(size, from + BLOCK);
    const found = factorColumns(lower, size, lower, tolerance, from, to, variances);
    if (dependent < 0) dependent = found;
    subtractColumns(lower, size, from, to, explained);
  }
  return dependent;
}

/** Takes what the finished columns from `from` up to `to` explain out of the later ones. */
function subtractColumns(
  lower: Float64Array,
  size: number,
  from: number,
  to: number,
  explained: Float64Array,
): void {
  const [count, width] = [size - to, to - from];
  const block = new Float64Array(count * width);
  for (let i = 0, row = to * size; i < count; i++, row += size)
    block.set(lower.subarray(row + from, row + to), i * width);
  rowProducts(block, block, count, width, 'full', explained);
  for (let i = 0; i < count; i++) {
    for (let j = 0; j <= i; j++) lower[(to + i) * size + to + j] -= explained[i * count + j];
  }
}

/** Columns before `from` have been taken out of `matrix`, whose diagonal was `variances` before that. */
function factorColumns(
  matrix: Float64Array,
  size: number,
  lower: Float64Array,
  tolerance: number,
  from: number,
  to: number,
  variances?: Float64Array,
): number {
  let dependent = -1;
  for (let j = from; j < to; j++) {
    const row = j * size;
    let rest = matrix[row + j];
    const variance = variances === undefined ? rest : variances[j];
    for (let k = row + from; k < row + j; k++) rest -= lower[k] * lower[k];
    const independent = rest > tolerance * Math.abs(variance);
    if (!independent && dependent < 0) dependent = j;
    const pivot = independent ? Math.sqrt(rest) : 0;
    const scale = independent ? 1 / pivot : 0;
    lower[row + j] = pivot;
    // Down a column no entry waits for another, so three are summed at once. At the edge, a row is repeated.
    for (let row0 = row + size, last = (size - 1) * size; row0 <= last; row0 += 3 * size) {
      const row1 = Math.min(row0 + size, last);
      const row2 = Math.min(row1 + size, last);
      let sum0 = matrix[row0 + j];
      let sum1 = matrix[row1 + j];
      let sum2 = matrix[row2 + j];
      for (let k = from; k < j; k++) {
        const entry = lower[(row + k) | 0];
        sum0 -= lower[(row0 + k) | 0] * entry;
        sum1 -= lower[(row1 + k) | 0] * entry;
        sum2 -= lower[(row2 + k) | 0] * entry;
      }
      lower[row0 + j] = sum0 * scale;
      lower[row1 + j] = sum1 * scale;
      lower[row2 + j] = sum2 * scale;
    }
    for (let k = j + 1; k < size; k++) lower[row + k] = 0;
  }
  return dependent;
}

/** Replaces the `size` entries of `vector` from `offset` by L⁻¹ times them. */
export function solveLower(lower: Float64Array, size: number, vector: Float64Array, offset = 0): void {
  for (let i = 0; i < size; i++) {
    let sum = vector[offset + i];
    for (let k = 0; k < i; k++) sum -= lower[i * size + k] * vector[offset + k];
    vector[offset + i] = sum / lower[i * size + i];
  }
}

/** Replaces the `size` entries of `vector` from `offset` by L⁻ᵀ times them. */
export function solveTransposed(lower: Float64Array, size: number, vector: Float64Array, offset = 0): void {
  for (let i = size - 1; i >= 0; i--) {
    let sum = vector[offset + i];
    for (let k = i + 1; k < size; k++) sum -= lower[k * size + i] * vector[offset + k];
    vector[offset + i] = sum / lower[i * size + i];
  }
}

/** Writes column `j` of L⁻¹ from its entry `j` on. Returns its squared length, which is entry (j, j) of (L·Lᵀ)⁻¹. */
export function inverseColumn(lower: Float64Array, size: number, j: number, out: Float64Array): number {
  for (let i = j; i < size; i++)
    out[i] = (Number(i === j) - dot(lower, i * size + j, out, j, i - j)) / lower[i * size + i];
  return dot(out, j, out, j, size - j);
}

/** Replaces C by (L⁻¹·C·M⁻ᵀ)ᵀ, for the factors L and M of the covariances of its rows' and its columns' variables. */
export function whiten(cross: Float64Array, size: number, L: Float64Array, M: Float64Array): void {
  for (let i = 0; i < size; i++) solveLower(M, size, cross, i * size);
  transposeInPlace(cross, size);
  for (let i = 0; i < size; i++) solveLower(L, size, cross, i * size);
}

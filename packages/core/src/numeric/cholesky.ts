// Matrices are row-major, `size` × `size`.
import { rowProducts } from './row-products';

/**
 * Writes into `lower` (which may be `matrix`) the L with L·Lᵀ = `matrix`, reading only its lower triangle.
 * A variable that those before it explain to within `tolerance` of its variance gets a zero column, so a
 * singular covariance has a factor too. Returns the first such variable, or −1.
 */
export function cholesky(matrix: Float64Array, size: number, lower: Float64Array, tolerance = 1e-12): number {
  let dependent = -1;
  for (let i = 0; i < size; i++) {
    const row = i * size;
    const variance = matrix[row + i];
    let rest = variance;
    for (let j = 0; j < i; j++) {
      let sum = matrix[row + j];
      for (let k = 0; k < j; k++) sum -= lower[row + k] * lower[j * size + k];
      const pivot = lower[j * size + j];
      const entry = pivot === 0 ? 0 : sum / pivot;
      lower[row + j] = entry;
      rest -= entry * entry;
    }
    const independent = rest > tolerance * Math.abs(variance);
    lower[row + i] = independent ? Math.sqrt(rest) : 0;
    if (!independent && dependent < 0) dependent = i;
    for (let j = i + 1; j < size; j++) lower[row + j] = 0;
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

/** Writes L·Lᵀ into `matrix`. */
export function multiplyOut(lower: Float64Array, size: number, matrix: Float64Array): void {
  rowProducts(lower, lower, size, size, 'lower, lower', matrix);
  for (let i = 1; i < size; i++) for (let j = 0; j < i; j++) matrix[j * size + i] = matrix[i * size + j];
}

// The two loops in which a Householder reduction spends its time. A is the symmetric leading block, of order
// `count`, of a row-major matrix of order `size`, held in its lower triangle. u is the row just below it.
// Taking four rows at a time halves the reading.

/** Writes Au into `product`. */
export function multiplyByRow(
  matrix: Float64Array,
  size: number,
  count: number,
  product: Float64Array,
): void {
  const u = count * size;
  for (let top = (count % 4) - 4; top < count; top += 4) {
    if (top >= 0) {
      const row0 = top * size;
      const row1 = row0 + size;
      const row2 = row1 + size;
      const row3 = row2 + size;
      const u0 = matrix[u + top];
      const u1 = matrix[u + top + 1];
      const u2 = matrix[u + top + 2];
      const u3 = matrix[u + top + 3];
      let sum0 = 0;
      let sum1 = 0;
      let sum2 = 0;
      let sum3 = 0;
      for (let k = 0; k < top; k++) {
        const uk = matrix[(u + k) | 0];
        const a0 = matrix[(row0 + k) | 0];
        const a1 = matrix[(row1 + k) | 0];
        const a2 = matrix[(row2 + k) | 0];
        const a3 = matrix[(row3 + k) | 0];
        sum0 += a0 * uk;
        sum1 += a1 * uk;
        sum2 += a2 * uk;
        sum3 += a3 * uk;
        product[k] += a0 * u0 + a1 * u1 + (a2 * u2 + a3 * u3);
      }
      product[top] = sum0;
      product[top + 1] = sum1;
      product[top + 2] = sum2;
      product[top + 3] = sum3;
    } else for (let j = 0; j < top + 4; j++) product[j] = 0;
    const first = Math.max(0, top);
    for (let j = first; j < top + 4; j++) {
      let sum = product[j] + matrix[j * size + j] * matrix[u + j];
      for (let k = first; k < j; k++) {
        sum += matrix[j * size + k] * matrix[u + k];
        product[k] += matrix[j * size + k] * matrix[u + j];
      }
      product[j] = sum;
    }
  }
}

/** Subtracts uwᵀ + wuᵀ from A, and spoils a few entries above its diagonal. */
export function subtractRankTwo(matrix: Float64Array, size: number, count: number, w: Float64Array): void {
  const u = count * size;
  const odd = count % 4;
  for (let j = 0; j < odd; j++) {
    for (let k = 0; k <= j; k++) matrix[j * size + k] -= matrix[u + j] * w[k] + w[j] * matrix[u + k];
  }
  for (let top = odd; top < count; top += 4) {
    const row0 = top * size;
    const row1 = row0 + size;
    const row2 = row1 + size;
    const row3 = row2 + size;
    const u0 = matrix[u + top];
    const u1 = matrix[u + top + 1];
    const u2 = matrix[u + top + 2];
    const u3 = matrix[u + top + 3];
    const w0 = w[top];
    const w1 = w[top + 1];
    const w2 = w[top + 2];
    const w3 = w[top + 3];
    for (let k = 0; k < top + 4; k++) {
      const uk = matrix[(u + k) | 0];
      const wk = w[k];
      matrix[(row0 + k) | 0] -= u0 * wk + w0 * uk;
      matrix[(row1 + k) | 0] -= u1 * wk + w1 * uk;
      matrix[(row2 + k) | 0] -= u2 * wk + w2 * uk;
      matrix[(row3 + k) | 0] -= u3 * wk + w3 * uk;
    }
  }
}

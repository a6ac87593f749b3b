// Matrices are row-major. The order of the subtractions sets the last bits of stored results.

function swapRows(matrix: Float64Array, width: number, a: number, b: number): void {
  for (let j = 0; j < width; j++) {
    const entry = matrix[a * width + j];
    matrix[a * width + j] = matrix[b * width + j];
    matrix[b * width + j] = entry;
  }
}

/** Gaussian elimination with partial pivoting, in place and without allocating. */
export class LuFactors {
  /** By row, the one that it was swapped with. */
  private readonly swaps: Int32Array;

  /** `entries` holds the matrix. Once it is factored, they are L below the diagonal, and U from it. */
  constructor(
    readonly size: number,
    readonly entries: Float64Array = new Float64Array(size * size),
  ) {
    this.swaps = new Int32Array(size);
  }

  /** False if the matrix is singular. Solutions are then not finite. */
  factor(): boolean {
    const { size, entries, swaps } = this;
    let isRegular = true;
    for (let k = 0; k < size; k++) {
      let best = k;
      for (let i = k + 1; i < size; i++) {
        if (Math.abs(entries[i * size + k]) > Math.abs(entries[best * size + k])) best = i;
      }
      swaps[k] = best;
      if (best !== k) swapRows(entries, size, k, best);
      const pivot = entries[k * size + k];
      if (!(Math.abs(pivot) > 0)) isRegular = false;
      for (let i = k + 1; i < size; i++) {
        const multiple = entries[i * size + k] / pivot;
        entries[i * size + k] = multiple;
        for (let j = k + 1; j < size; j++) entries[i * size + j] -= multiple * entries[k * size + j];
      }
    }
    return isRegular;
  }

  /** Replaces `right` (`size` × `width`) by the matrix's inverse times it. */
  solve(right: Float64Array, width = 1): Float64Array {
    const { size, entries, swaps } = this;
    for (let i = 0; i < size; i++) if (swaps[i] !== i) swapRows(right, width, i, swaps[i]);
    for (let j = 0; j < width; j++) {
      for (let i = 0; i < size; i++) {
        let sum = right[i * width + j];
        for (let k = 0; k < i; k++) sum -= entries[i * size + k] * right[k * width + j];
        right[i * width + j] = sum;
      }
      for (let i = size - 1; i >= 0; i--) {
        let sum = right[i * width + j];
        for (let k = i + 1; k < size; k++) sum -= entries[i * size + k] * right[k * width + j];
        right[i * width + j] = sum / entries[i * size + i];
      }
    }
    return right;
  }
}

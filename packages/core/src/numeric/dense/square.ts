// Square, row-major matrices.

export function identityMatrix(size: number): Float64Array {
  return new Float64Array(size * size).map((_, at) => Number(at % (size + 1) === 0));
}

export function transposeInPlace(matrix: Float64Array, size: number): void {
  for (let i = 1; i < size; i++) {
    for (let j = 0; j < i; j++) {
      const entry = matrix[i * size + j];
      matrix[i * size + j] = matrix[j * size + i];
      matrix[j * size + i] = entry;
    }
  }
}

/** The given rows and columns. */
export function submatrix(matrix: Float64Array, indices: readonly number[]): Float64Array {
  const [size, count] = [Math.sqrt(matrix.length), indices.length];
  const part = new Float64Array(count * count);
  for (let i = 0; i < count; i++) {
    for (let j = 0; j < count; j++) part[i * count + j] = matrix[indices[i] * size + indices[j]];
  }
  return part;
}

/** Each entry divided by the `scales` of its row and its column. */
export function standardised(matrix: Float64Array, scales: ArrayLike<number>): Float64Array {
  const [size, result] = [Math.sqrt(matrix.length), new Float64Array(matrix.length)];
  for (let i = 0, at = 0; i < size; i++) {
    for (let j = 0; j < size; j++, at++) result[at] = matrix[at] / (scales[i] * scales[j]);
  }
  return result;
}

/** `count` rows from `top` on, and as many columns from `left` on. */
export function blockOf(matrix: Float64Array, top: number, count: number, left: number = top): Float64Array {
  const [size, block] = [Math.sqrt(matrix.length), new Float64Array(count * count)];
  for (let i = 0, at = top * size + left; i < count; i++, at += size)
    block.set(matrix.subarray(at, at + count), i * count);
  return block;
}

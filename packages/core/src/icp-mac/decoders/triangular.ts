/** Writes Rᵀ·`vector` for the upper-triangular R in `factor`, by columns. */
export function multiplyTransposed(
  factor: Float64Array,
  vector: Float64Array,
  out: Float64Array,
  count = vector.length,
): void {
  const m = vector.length;
  let j = 0;
  // Four columns share each entry of the vector, and their sums do not wait on each other.
  for (; j + 3 < m; j += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let i = 0, at = j * m, end = Math.min(count, j + 4); i < end; i++, at++) {
      const value = vector[i];
      a += value * factor[at];
      b += value * factor[at + m];
      c += value * factor[at + 2 * m];
      d += value * factor[at + 3 * m];
    }
    out[j] = a;
    out[j + 1] = b;
    out[j + 2] = c;
    out[j + 3] = d;
  }
  for (; j < m; j++) {
    let sum = 0;
    for (let i = 0; i <= j; i++) sum += vector[i] * factor[j * m + i];
    out[j] = sum;
  }
}

/** Writes R⁻¹ by columns, reading a 0 on R's diagonal as 1. That column of the result is then a null vector of R. */
export function invertUpper(factor: Float64Array, m: number, inverse: Float64Array): void {
  for (let j = 0; j < m; j++) {
    const scale = 1 / (factor[j * m + j] || 1);
    for (let i = 0; i < j; i++) {
      let sum = 0;
      for (let l = i; l < j; l++) sum += inverse[l * m + i] * factor[j * m + l];
      inverse[j * m + i] = -sum * scale;
    }
    inverse[j * m + j] = scale;
  }
}

/** The Gram matrix RᵀR, whose columns are computed when first needed. */
export class Gram {
  private factor: Float64Array = new Float64Array(0);
  private readonly columns: Float64Array[];
  private readonly known: Uint8Array;
  private readonly scratch: Float64Array;

  constructor(m: number) {
    this.columns = Array.from({ length: m }, () => new Float64Array(m));
    this.known = new Uint8Array(m);
    this.scratch = new Float64Array(m);
  }

  load(factor: Float64Array): void {
    this.factor = factor;
    this.known.fill(0);
  }

  /** Writes each predictor's inner product with the noise. */
  correlate(noise: Float64Array, out: Float64Array): void {
    multiplyTransposed(this.factor, noise, out);
  }

  column(j: number): Float64Array {
    if (this.known[j] === 0) this.compute(j);
    return this.columns[j];
  }

  private compute(j: number): void {
    const { factor, scratch } = this;
    for (let i = 0; i < scratch.length; i++) scratch[i] = factor[j * scratch.length + i];
    multiplyTransposed(factor, scratch, this.columns[j], j + 1);
    this.known[j] = 1;
  }
}

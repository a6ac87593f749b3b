/** Which entries of the factors are known to be zero, and so are skipped. */
export type Shape = 'full' | 'lower, lower' | 'lower, upper';

/**
 * Writes the lower triangle of A·Bᵀ into `out` (`count` × `count`), and some entries just above it. A and B are
 * row-major, `count` × `length`. Nine sums at a time read a third as much, which makes it three times as fast.
 * A is zero further than `band` below its diagonal.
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
  const last = count - 1;
  for (let i0 = 0; i0 < count; i0 += 3) {
    // At the edge, the last row stands in for those beyond it.
    const i1 = Math.min(i0 + 1, last);
    const i2 = Math.min(i0 + 2, last);
    for (let j0 = 0; j0 <= i0; j0 += 3) {
      const j1 = Math.min(j0 + 1, last);
      const j2 = Math.min(j0 + 2, last);
      const end = shape === 'full' ? length : 1 + (shape === 'lower, lower' ? j2 : i2);
      const a0 = i0 * length;
      const a1 = i1 * length;
      const a2 = i2 * length;
      const b0 = j0 * length;
      const b1 = j1 * length;
      const b2 = j2 * length;
      let s00 = 0;
      let s01 = 0;
      let s02 = 0;
      let s10 = 0;
      let s11 = 0;
      let s12 = 0;
      let s20 = 0;
      let s21 = 0;
      let s22 = 0;
      for (let k = Math.max(shape === 'lower, upper' ? j0 : 0, i0 - band); k < end; k++) {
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
      out[i0 * count + j0] = s00;
      out[i0 * count + j1] = s01;
      out[i0 * count + j2] = s02;
      out[i1 * count + j0] = s10;
      out[i1 * count + j1] = s11;
      out[i1 * count + j2] = s12;
      out[i2 * count + j0] = s20;
      out[i2 * count + j1] = s21;
      out[i2 * count + j2] = s22;
    }
  }
}

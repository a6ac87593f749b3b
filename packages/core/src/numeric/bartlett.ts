import type { Rng } from './rng';
import { chiSquaredFrom } from './wishart';

let normals = new Float64Array(0);

/**
 * Bartlett's decomposition: the upper-triangular R of `rows` × `size` standard normals, drawn without them. Rᵢⱼ goes
 * to i·`rowStep` + j·`columnStep` of `out`, whose entries below the diagonal are left alone. Rows past `rows` are 0.
 */
export function drawBartlett(
  rng: Rng,
  rows: number,
  size: number,
  out: Float64Array,
  rowStep: number,
  columnStep: number,
): void {
  const count = (size * (size + 1)) >> 1;
  if (normals.length < count) normals = new Float64Array(count);
  const drawn = normals;
  rng.fillNormal(drawn, count);
  for (let i = 0, next = 0; i < size; i++) {
    let at = Math.imul(i, rowStep + columnStep);
    if (i >= rows) drawn.fill(0, next, next + size - i);
    out[at] = i < rows ? Math.sqrt(chiSquaredFrom(rng, rows - i, drawn[next])) : 0;
    next++;
    for (let j = i + 1; j < size; j++) {
      at = (at + columnStep) | 0;
      out[at] = drawn[next++];
    }
  }
}

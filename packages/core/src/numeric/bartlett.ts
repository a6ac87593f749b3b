import type { Rng } from './rng';

/**
 * A chi-squared draw whose first proposal, in Marsaglia and Tsang's method, comes from a `normal` drawn in bulk.
 * The chance of accepting it is exp(−3d∫₀ᵗ s³/(1 + s) ds), and a bound on that nearly always decides.
 */
export function chiSquaredFrom(rng: Rng, degrees: number, normal: number): number {
  const d = degrees / 2 - 1 / 3;
  const t = normal / Math.sqrt(9 * d);
  if (degrees < 2 || t <= -1) return rng.chiSquared(degrees);
  const miss = ((rng.int32() >>> 0) + 0.5) * 2 ** -32;
  const accepted =
    miss * (1 - Math.abs(t)) > 0.75 * d * t * t * t * t ||
    miss > -Math.expm1(3 * d * (Math.log1p(t) - t + (t * t) / 2 - (t * t * t) / 3));
  return accepted ? 2 * d * (1 + t) * (1 + t) * (1 + t) : rng.chiSquared(degrees);
}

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

import type { Rng } from './rng';
import { rowProducts } from './row-products';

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

/**
 * Draws the moments of a Gaussian sample without its rows, by Bartlett's decomposition, at a cost that does
 * not depend on their number. Matrices are row-major, `size` × `size`. Draws allocate nothing.
 */
export class Wishart {
  private readonly lower: Float64Array;
  /** Transposed, so that products run along rows. */
  private readonly bartlett: Float64Array;
  private readonly normals: Float64Array;
  private band = 0;

  /** Starts with the identity as its covariance. */
  constructor(readonly size: number) {
    this.lower = new Float64Array(size * size);
    this.bartlett = new Float64Array(size * size);
    this.normals = new Float64Array((size * (size + 1)) / 2);
    for (let i = 0; i < size; i++) this.lower[i * size + i] = 1;
  }

  /** Sets the covariance by its Cholesky factor, which is zero further than `band` below its diagonal. */
  setFactor(lower: Float64Array, band: number): void {
    this.band = band;
    this.lower.set(lower);
  }

  /**
   * Writes the Cholesky factor of Σ vvᵀ over `degrees` independent v ∼ N(0, covariance) into a `root` that is
   * zero above its diagonal. The scatter of n rows about their own mean has n − 1 degrees. Fewer than `size`
   * give a singular matrix.
   */
  drawRoot(rng: Rng, degrees: number, root: Float64Array): void {
    const { size, lower, bartlett, normals } = this;
    rng.fillNormal(normals);
    for (let j = 0, next = 0; j < Math.min(size, degrees); j++) {
      const end = (j + 1) * size;
      bartlett[j * size + j] = Math.sqrt(chiSquaredFrom(rng, degrees - j, normals[next++]));
      for (let at = j * size + j + 1; at < end; at++) bartlett[at] = normals[next++];
    }
    if (degrees < size) bartlett.fill(0, degrees * size);
    rowProducts(lower, bartlett, size, size, 'lower, upper', root, this.band);
  }
}

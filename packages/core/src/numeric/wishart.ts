import { cholesky, multiplyOut } from './cholesky';
import type { Rng } from './rng';
import { rowProducts } from './row-products';

/**
 * Draws the moments of a Gaussian sample without its rows, by Bartlett's decomposition, at a cost that does
 * not depend on their number. Matrices are row-major, `size` × `size`. Draws allocate nothing.
 */
export class Wishart {
  private readonly lower: Float64Array;
  /** Transposed, so that products run along rows. */
  private readonly bartlett: Float64Array;
  private readonly root: Float64Array;
  private band = 0;

  /** Starts with the identity as its covariance unless one is given. */
  constructor(
    readonly size: number,
    covariance?: Float64Array,
  ) {
    this.lower = new Float64Array(size * size);
    this.bartlett = new Float64Array(size * size);
    this.root = new Float64Array(size * size);
    if (covariance) this.setCovariance(covariance);
    else for (let i = 0; i < size; i++) this.lower[i * size + i] = 1;
  }

  /** It may be singular. */
  setCovariance(covariance: Float64Array): void {
    this.band = this.size;
    cholesky(covariance, this.size, this.lower, 1e-14);
  }

  /** Sets the covariance by its Cholesky factor, which is zero further than `band` below its diagonal. */
  setFactor(lower: Float64Array, band: number): void {
    this.band = band;
    this.lower.set(lower);
  }

  /**
   * Writes Σ vvᵀ over `degrees` independent v ∼ N(0, covariance) into `scatter`; fewer than `size` give a
   * singular matrix. The scatter of n rows about their own mean has n − 1 degrees.
   */
  draw(rng: Rng, degrees: number, scatter: Float64Array): void {
    const { size, root } = this;
    this.drawRoot(rng, degrees, root);
    multiplyOut(root, size, scatter);
  }

  /** As `draw`, but writes the scatter's Cholesky factor into a `root` that is zero above its diagonal. */
  drawRoot(rng: Rng, degrees: number, root: Float64Array): void {
    const { size, lower, bartlett } = this;
    for (let j = 0; j < size; j++) {
      const live = j < degrees;
      bartlett[j * size + j] = live ? Math.sqrt(rng.chiSquared(degrees - j)) : 0;
      for (let i = j + 1; i < size; i++) bartlett[j * size + i] = live ? rng.standardNormal() : 0;
    }
    rowProducts(lower, bartlett, size, size, 'lower, upper', root, this.band);
  }

  /** Writes the mean of `rows` draws of N(0, covariance), which is independent of their scatter about it. */
  drawMean(rng: Rng, rows: number, mean: Float64Array): void {
    const { size, lower } = this;
    const scale = 1 / Math.sqrt(rows);
    for (let i = 0; i < size; i++) mean[i] = scale * rng.standardNormal();
    for (let i = size - 1; i >= 0; i--) {
      let sum = 0;
      for (let k = 0; k <= i; k++) sum += lower[i * size + k] * mean[k];
      mean[i] = sum;
    }
  }
}

import { drawBartlett } from './bartlett';
import { rowProducts } from './dense/products';
import { identityMatrix } from './dense/square';
import type { Rng } from './rng';

/**
 * Draws the moments of a Gaussian sample without its rows, by Bartlett's decomposition, at a cost that does
 * not depend on their number. Matrices are row-major, `size` × `size`. Draws allocate nothing.
 */
export class Wishart {
  private readonly lower: Float64Array;
  /** Transposed, so that products run along rows. */
  private readonly bartlett: Float64Array;
  private band = 0;

  /** Starts with the identity as its covariance. */
  constructor(readonly size: number) {
    this.lower = identityMatrix(size);
    this.bartlett = new Float64Array(size * size);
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
    const { size, lower, bartlett } = this;
    drawBartlett(rng, degrees, size, bartlett, size, 1);
    rowProducts(lower, bartlett, size, size, 'lower, upper', root, this.band);
  }
}

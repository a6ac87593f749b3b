import { IntractableError } from '@csweep/base';
import { inverseColumn } from '../../numeric/dense/cholesky';
import { dot, rowProducts } from '../../numeric/dense/products';

/** Past this variance inflation, updates of the covariance would lose too many digits. */
const MOST_INFLATION = 1e12;

/**
 * The distribution of the least-squares coefficients of all predictors, each scaled to the variance σ².
 * Matrices are m × m, and the symmetric ones hold their lower triangle by rows.
 */
export class LeastSquares {
  /** The covariance of the coefficients over σ², from a generalised inverse if the design is singular. */
  readonly covariance: Float64Array;
  /** Σ vvᵀ over a basis v of the design's null space: the directions of infinite variance. */
  readonly freedom: Float64Array;
  singular = false;
  /** The scaled coefficient of a cause. */
  readonly signals: Float64Array;
  /** By predictor: 1 if the earlier ones span it. */
  private readonly spanned: Uint8Array;
  /** R with unit columns, and 1 for each 0 on its diagonal. That column of its inverse is then a null vector of R. */
  private readonly normalised: Float64Array;
  /** That inverse, scaled, by rows: what each entry of the noise adds to a coefficient, and the null vectors. */
  private readonly fitted: Float64Array;
  private readonly free: Float64Array;
  private readonly row: Float64Array;

  constructor(private readonly m: number) {
    [this.covariance, this.freedom, this.normalised, this.fitted, this.free] = [0, 1, 2, 3, 4].map(
      () => new Float64Array(m * m),
    );
    this.signals = new Float64Array(m);
    this.spanned = new Uint8Array(m);
    this.row = new Float64Array(m);
  }

  load(factor: Float64Array): void {
    const { m, normalised, spanned, fitted, free, signals, row } = this;
    for (let j = 0; j < m; j++) {
      signals[j] = Math.sqrt(dot(factor, j * m, factor, j * m, j + 1)) || 1;
      for (let i = 0; i <= j; i++) normalised[j * m + i] = factor[j * m + i] / signals[j];
      spanned[j] = Number(factor[j * m + j] === 0);
      normalised[j * m + j] += spanned[j];
    }
    for (let i = 0; i < m; i++) {
      const variance = inverseColumn(normalised, m, i, row);
      if (variance > MOST_INFLATION) {
        throw new IntractableError(
          `predictor ${i + 1} is so nearly a combination of others that rounding would decide the best subset.`,
        );
      }
      const scale = 1 / Math.sqrt(variance);
      signals[i] *= scale;
      for (let l = i; l < m; l++) {
        fitted[i * m + l] = spanned[l] ? 0 : scale * row[l];
        free[i * m + l] = spanned[l] ? scale * row[l] : 0;
      }
    }
    this.singular = spanned.includes(1);
    rowProducts(fitted, fitted, m, m, 'full', this.covariance);
    if (this.singular) rowProducts(free, free, m, m, 'full', this.freedom);
  }

  /** Writes the scaled coefficients, and returns the sum of squares of the noise that they cannot fit. */
  solve(truth: Uint8Array, noise: Float64Array, out: Float64Array): number {
    const { m, fitted, signals, spanned } = this;
    let unfitted = 0;
    for (let i = 0; i < m; i++) {
      out[i] = truth[i] * signals[i] + dot(fitted, i * m + i, noise, i, m - i);
      unfitted += spanned[i] * noise[i] * noise[i];
    }
    return unfitted;
  }
}

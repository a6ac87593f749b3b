import { addCombination, dot } from '../numeric/dense/products';
import { perVersion } from '../numeric/lazy';
import type { MomentRoots } from './moment-roots';
import { Regression } from './regression';
import type { Sample, Subset } from './sample';

export interface ErrorBound {
  shift: number;
  growth: number;
}

/** A fitted set's coefficients and their standard errors, in the set's order. */
export interface CoefficientEstimator {
  estimate(set: Subset, coefficients: Float64Array, errors: Float64Array): void;
  /**
   * The same, roughly and for less work, unless it returns nothing. `estimate` would move a coefficient by at most
   * `shift` of these errors, and change an error by at most the factor `growth`.
   */
  approximate?(set: Subset, coefficients: Float64Array, errors: Float64Array): ErrorBound | undefined;
}

/** Least squares with an intercept over all environments, and what its residuals do in each. */
export class PooledFit extends Regression implements CoefficientEstimator {
  /** Changes whenever the moments do. */
  restarts = 0;
  private readonly roots: Float64Array;

  constructor(
    readonly moments: MomentRoots,
    maxSize: number,
  ) {
    super(moments.predictors, moments.dimension, maxSize);
    this.roots = Float64Array.from(moments.sizes, Math.sqrt);
  }

  /** Call it after the moments have been filled in or changed. */
  override restart(): void {
    this.restarts++;
    this.levels.set(this.moments.values);
    super.restart();
  }

  /** The sum of the residuals in environment `e`. Those outside it sum to the negative. */
  sum(e: number): number {
    return this.roots[e] * this.levels[this.residualStart + e * this.moments.height];
  }

  /** The squared deviations of the residuals in environment `e` from their own mean. */
  scatter(e: number): number {
    const { levels } = this;
    const { height } = this.moments;
    const start = this.residualStart + e * height;
    return dot(levels, start + 1, levels, start + 1, height - 1);
  }

  /** The R² of environment `e`'s indicator on the set. */
  explained(e: number): number {
    const { height, sizes, rows } = this.moments;
    return Math.min(1, (this.hatSum(e * height, e * height + 1) * rows) / (rows - sizes[e]));
  }

  /** The sum of the leverages in environment `e`, without the intercept's part. */
  leverage(e: number): number {
    const { height } = this.moments;
    return this.hatSum(e * height, (e + 1) * height);
  }

  estimate(set: Subset, coefficients: Float64Array, errors: Float64Array): void {
    this.fit(set);
    this.coefficients(coefficients);
    this.inverseDiagonal(errors);
    const variance = this.rss / (this.moments.rows - set.size - 1);
    for (let a = 0; a < set.size; a++) errors[a] = Math.sqrt(variance * errors[a]);
  }

  /** Gives each row's residual under whichever set is current. The sample must be centred. */
  residualsOf({ predictors, values }: Sample): () => Float64Array {
    const n = this.moments.rows;
    const [beta, starts, out] = [
      new Float64Array(this.maxSize),
      new Int32Array(this.maxSize),
      new Float64Array(n),
    ];
    return perVersion(this, () => {
      this.coefficients(beta);
      for (let a = 0; a < this.depth; a++) {
        starts[a] = this.members[a] * n;
        beta[a] = -beta[a];
      }
      out.set(values.subarray(predictors * n));
      addCombination(values, starts, beta, this.depth, out);
      return out;
    });
  }
}

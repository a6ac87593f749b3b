import { cholesky, inverseColumn, solveLower, solveTransposed } from '../../numeric/dense/cholesky';
import { dot } from '../../numeric/dense/products';
import type { PooledFit } from '../pooled-fit';
import type { Subset } from '../sample';
import type { LogisticRows } from './rows';

const MAX_STEPS = 10;
/** The change in deviance, relative to it, at which the steps end. */
export const TOLERANCE = 1e-6;
/** The working response of the first step, from a fitted probability of ¾ for each row's own class. */
const FIRST_RESPONSE = Math.log(3) + 4 / 3;

/** A set's coefficients, then the intercept, and the Cholesky factor of an information matrix near them. */
export class NewtonPoint {
  readonly beta: Float64Array;
  readonly lower: Float64Array;
  private readonly step: Float64Array;

  constructor(maxSize: number) {
    this.beta = new Float64Array(maxSize + 1);
    this.step = new Float64Array(maxSize + 1);
    this.lower = new Float64Array((maxSize + 1) ** 2);
  }

  /** Factors the matrix that was written into `lower`; false if it is singular. */
  factor(set: Subset): boolean {
    return cholesky(this.lower, set.size + 1, this.lower, 1e-15) < 0;
  }

  /** Takes one of Newton's steps, and returns its length in standard errors. */
  advance({ size }: Subset, gradient: Float64Array): number {
    const { step, lower, beta } = this;
    for (let a = 0; a <= size; a++) step[a] = gradient[a];
    solveLower(lower, size + 1, step);
    const square = dot(step, 0, step, 0, size + 1);
    solveTransposed(lower, size + 1, step);
    for (let a = 0; a <= size; a++) beta[a] += step[a];
    return Math.sqrt(square);
  }

  standardError({ size }: Subset, a: number): number {
    return Math.sqrt(inverseColumn(this.lower, size + 1, a, this.step)) || Infinity;
  }
}

/** Logistic regression by reweighted least squares, with the start and the stop rule of R's `glm`. */
export class LogisticFit extends NewtonPoint {
  converged = false;
  private readonly gap: number;
  private readonly share: number;
  private fitted = -1;

  constructor(
    private readonly pooled: PooledFit,
    private readonly rows: LogisticRows,
  ) {
    super(pooled.maxSize);
    const { outcomes, sample } = rows;
    const target = sample.values.subarray(sample.predictors * outcomes.length);
    this.gap = target[outcomes.indexOf(1)] - target[outcomes.indexOf(0)];
    this.share = outcomes.reduce((sum, outcome) => sum + outcome) / outcomes.length;
  }

  /** Whether the set in `pooled` is the one last fitted. */
  get current(): boolean {
    return this.fitted === this.pooled.version;
  }

  /** Fits the set that is in `pooled`, and leaves `rows` at the result. */
  fit(set: Subset): void {
    const { pooled, rows, beta } = this;
    this.fitted = pooled.version;
    // The first step has equal weights, so it is the least-squares fit, rescaled.
    pooled.coefficients(beta);
    for (let a = 0; a < set.size; a++) beta[a] *= (2 * FIRST_RESPONSE) / this.gap;
    beta[set.size] = FIRST_RESPONSE * (2 * this.share - 1);
    rows.evaluate(set, beta);
    let deviance = rows.deviance();
    this.converged = false;
    for (let steps = 1; steps < MAX_STEPS && !this.converged; steps++) {
      rows.inform(set, this.lower);
      if (!this.factor(set)) break;
      this.advance(set, rows.gradient);
      rows.evaluate(set, beta);
      const before = deviance;
      deviance = rows.deviance();
      this.converged = Math.abs(deviance - before) < TOLERANCE * (deviance + 0.1);
    }
  }
}

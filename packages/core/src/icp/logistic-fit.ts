import { cholesky, solveLower, solveTransposed } from '../numeric/cholesky';
import { crossProducts } from '../numeric/products';
import type { Estimator, PooledFit } from './pooled-fit';
import type { Sample, Subset } from './sample';

const MAX_STEPS = 10;
const TOLERANCE = 1e-6;
/** The working response of the first step, from a fitted probability of ¾ for each row's own class. */
const FIRST_RESPONSE = Math.log(3) + 4 / 3;
/** Fitted probabilities stay clear of 0 and 1 when the classes separate. */
const LARGEST_LOGIT = 30;

/** Logistic regression by reweighted least squares, with the start and the stop rule of R's `glm`. */
export class LogisticFit implements Estimator {
  /** The outcome, 0 or 1, less its fitted probability. */
  readonly residuals: Float64Array;
  readonly chances: Float64Array;
  private readonly outcomes: Float64Array;
  private readonly columns: Float64Array[];
  private readonly ones: Float64Array;
  private readonly weights: Float64Array;
  private readonly weighted: Float64Array;
  /** The set's coefficients, then the intercept. */
  private readonly beta: Float64Array;
  private readonly step: Float64Array;
  /** The Cholesky factor of the last step's information matrix. */
  private readonly lower: Float64Array;
  private readonly gap: number;
  private readonly share: number;
  private fitted = -1;

  /** `sample` is centred, so the larger of the target's two values is the positive one. */
  constructor(
    private readonly pooled: PooledFit,
    { predictors, values }: Sample,
  ) {
    const n = pooled.moments.rows;
    const target = values.subarray(predictors * n);
    this.outcomes = target.map((value) => +(value > 0));
    this.gap = target[this.outcomes.indexOf(1)] - target[this.outcomes.indexOf(0)];
    this.share = this.outcomes.reduce((sum, outcome) => sum + outcome) / n;
    this.columns = Array.from({ length: predictors }, (_, j) => values.subarray(j * n, (j + 1) * n));
    this.ones = new Float64Array(n).fill(1);
    this.residuals = new Float64Array(n);
    this.chances = new Float64Array(n);
    this.weights = new Float64Array(n);
    this.weighted = new Float64Array(n);
    this.beta = new Float64Array(pooled.maxSize + 1);
    this.step = new Float64Array(pooled.maxSize + 1);
    this.lower = new Float64Array((pooled.maxSize + 1) ** 2);
  }

  fit(set: Subset): void {
    const { pooled, beta } = this;
    pooled.fit(set);
    if (this.fitted === pooled.version) return;
    this.fitted = pooled.version;
    const design = [...Array.from(set.members.subarray(0, set.size), (j) => this.columns[j]), this.ones];
    // The first step has equal weights, so it is the least-squares fit, rescaled.
    pooled.coefficients(beta);
    for (let a = 0; a < set.size; a++) beta[a] *= (2 * FIRST_RESPONSE) / this.gap;
    beta[set.size] = FIRST_RESPONSE * (2 * this.share - 1);
    let deviance = this.evaluate(design);
    for (let steps = 1; steps < MAX_STEPS && this.improve(design); steps++) {
      const before = deviance;
      deviance = this.evaluate(design);
      if (Math.abs(deviance - before) < TOLERANCE * (deviance + 0.1)) break;
    }
  }

  estimate(set: Subset, coefficients: Float64Array, errors: Float64Array): void {
    const { step, lower } = this;
    this.fit(set);
    for (let a = 0; a < set.size; a++) {
      step.fill(0)[a] = 1;
      solveLower(lower, set.size + 1, step);
      coefficients[a] = this.beta[a];
      errors[a] = Math.hypot(...step) || Infinity;
    }
  }

  /** Sets the residuals and weights from `beta`, and returns the deviance. */
  private evaluate(design: Float64Array[]): number {
    const { beta, weighted: logits, outcomes, residuals, weights } = this;
    const size = design.length - 1;
    logits.fill(beta[size]);
    for (let a = 0; a < size; a++) {
      const column = design[a];
      const coefficient = beta[a];
      for (let i = 0; i < logits.length; i++) logits[i] += coefficient * column[i];
    }
    // The likelihood is a running product, which takes one logarithm per few hundred rows.
    let product = 1;
    let logarithm = 0;
    for (let i = 0; i < logits.length; i++) {
      const logit = Math.abs(logits[i]) < LARGEST_LOGIT ? logits[i] : Math.sign(logits[i]) * LARGEST_LOGIT;
      const probability = 1 / (1 + Math.exp(-logit));
      this.chances[i] = probability;
      residuals[i] = outcomes[i] - probability;
      weights[i] = probability * (1 - probability);
      product *= 1 - Math.abs(residuals[i]);
      if (product > 1e-200) continue;
      logarithm += Math.log(product);
      product = 1;
    }
    return -2 * (logarithm + Math.log(product));
  }

  /** One Newton step; false if the information matrix is singular. */
  private improve(design: Float64Array[]): boolean {
    const { weights, weighted, lower, step } = this;
    const size = design.length;
    for (let a = 0; a < size; a++) {
      const column = design[a];
      for (let i = 0; i < weighted.length; i++) weighted[i] = weights[i] * column[i];
      crossProducts(weighted, design, a + 1, lower, a * size);
    }
    crossProducts(this.residuals, design, size, step, 0);
    if (cholesky(lower, size, lower, 1e-15) >= 0) return false;
    solveLower(lower, size, step);
    solveTransposed(lower, size, step);
    for (let a = 0; a < size; a++) this.beta[a] += step[a];
    return true;
  }
}

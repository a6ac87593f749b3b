import { solveTransposed } from '../numeric/cholesky';
import { SymmetricEigen } from '../numeric/eigen';
import type { Rng } from '../numeric/rng';
import { rowProducts } from '../numeric/row-products';
import { Wishart } from '../numeric/wishart';
import { meanInverse, type Spectrum, squareAndNormalise } from './likelihood';

/** X = MZ and Y = aᵀX + cᵀZ + noise, for independent standard normal sources Z. */
export interface ConfoundedSetting {
  d: number;
  sources: number;
  /** Infinite for the population. */
  n: number;
  noise: number;
  /** The eigenvalues of MMᵀ. Left out, M is drawn anew with standard normal entries. */
  eigenvalues?: Float64Array;
  /** σ_a² = 1 − strength and σ_c²·τ(Σ⁻¹) = strength. Left out, both roots are uniform on (0, 1). */
  strength?: number;
  normalize: boolean;
}

/** Row-major d × d work space, which a fixed population does without. */
interface Matrices {
  population: Wishart;
  sample: Wishart;
  eigen: SymmetricEigen;
  /** Cholesky factors of Σ and of n − 1 times the sample covariance. */
  lower: Float64Array;
  root: Float64Array;
  covariance: Float64Array;
}

/**
 * The factor of MMᵀ up to a rotation of the predictors, which matters only if they are then normalised.
 * Returns τ(Σ⁻¹) = ‖L⁻¹‖²/d, since each row of L⁻¹ is a multiple of the last and one more entry.
 */
function drawBidiagonal(rng: Rng, d: number, sources: number, lower: Float64Array): number {
  let squares = 0;
  for (let i = 0, rowSquares = 0; i < d; i++) {
    const on = rng.chiSquared(sources - i);
    const beside = i > 0 ? rng.chiSquared(d - i) : 0;
    lower[i * d + i] = Math.sqrt(on);
    if (i > 0) lower[i * d + i - 1] = Math.sqrt(beside);
    rowSquares = (1 + beside * rowSquares) / on;
    squares += rowSquares;
  }
  return squares / d;
}

/** τ(Σ⁻¹) for any L, solving for one column of L⁻¹ at a time. */
function meanInverseOfFactor(lower: Float64Array, column: Float64Array): number {
  const d = column.length;
  let squares = 0;
  for (let j = 0; j < d; j++) {
    for (let i = j; i < d; i++) {
      let sum = i === j ? 1 : 0;
      for (let k = j; k < i; k++) sum -= lower[i * d + k] * column[k];
      column[i] = sum * (1 / lower[i * d + i]);
      squares += column[i] * column[i];
    }
  }
  return squares / d;
}

/**
 * Draws a model and what least squares would see of it, without drawing rows. Write M = LQ with L triangular
 * and orthonormal rows in Q. Then e = L⁻ᵀQc, the rest of c acts as noise, and given the sample's scatter RRᵀ the
 * fitted vector is a + e + (noise)·R⁻ᵀg for a standard normal g.
 */
export class ConfoundingSimulator {
  /** The last draw's true β, on normalised predictors if the setting says so. */
  beta = 0;
  /** What the estimate and the test are given. */
  readonly seen: Spectrum;
  /** a + e, which for fixed eigenvalues is in their basis. */
  readonly regression: Float64Array;
  private readonly confounded: Float64Array;
  private readonly matrices?: Matrices;

  constructor(private readonly setting: ConfoundedSetting) {
    const { d, n, eigenvalues } = setting;
    this.regression = new Float64Array(d);
    this.confounded = new Float64Array(d);
    const weights = new Float64Array(d);
    if (eigenvalues && n === Infinity) {
      this.seen = { eigenvalues, weights };
      return;
    }
    const [lower, root, covariance] = [0, 1, 2].map(() => new Float64Array(d * d));
    const eigen = new SymmetricEigen(d);
    this.matrices = { population: new Wishart(d), sample: new Wishart(d), eigen, lower, root, covariance };
    for (let j = 0; eigenvalues && j < d; j++) lower[j * d + j] = Math.sqrt(eigenvalues[j]);
    this.seen = { eigenvalues: eigen.values, weights };
  }

  draw(rng: Rng): void {
    const { d, sources, noise, eigenvalues, strength, normalize } = this.setting;
    const { regression, confounded, matrices } = this;
    let inverse = 0;
    if (eigenvalues) {
      inverse = meanInverse(eigenvalues);
      for (let j = 0; j < d; j++) confounded[j] = rng.standardNormal() / Math.sqrt(eigenvalues[j]);
    } else if (matrices) {
      if (normalize) {
        matrices.population.drawRoot(rng, sources, matrices.lower);
        inverse = meanInverseOfFactor(matrices.lower, confounded);
      } else inverse = drawBidiagonal(rng, d, sources, matrices.lower);
      rng.fillNormal(confounded);
      solveTransposed(matrices.lower, d, confounded);
    }
    const causalSd = strength === undefined ? rng.unit() : Math.sqrt(1 - strength);
    const sourceSd = (strength === undefined ? rng.unit() : Math.sqrt(strength)) / Math.sqrt(inverse);
    let causalSquares = 0;
    let confoundedSquares = 0;
    for (let j = 0; j < d; j++) {
      const a = causalSd * rng.standardNormal();
      const e = sourceSd * confounded[j];
      const variance = normalize ? this.varianceOf(j) : 1;
      causalSquares += a * a * variance;
      confoundedSquares += e * e * variance;
      regression[j] = a + e;
    }
    this.beta = confoundedSquares / (causalSquares + confoundedSquares);
    this.seen.weights.set(regression);
    const unexplained = noise * noise + sourceSd * sourceSd * rng.chiSquared(sources - d);
    if (matrices) this.observe(rng, matrices, Math.sqrt(unexplained));
    squareAndNormalise(this.seen.weights);
  }

  private varianceOf(j: number): number {
    const { d } = this.setting;
    const { lower } = this.matrices as Matrices;
    let variance = 0;
    for (let k = 0; k <= j; k++) variance += lower[j * d + k] ** 2;
    return variance;
  }

  /** Neither the estimate nor the test depends on the covariance's scale, so the scatter stands for it. */
  private observe(rng: Rng, { sample, eigen, lower, root, covariance }: Matrices, residualSd: number): void {
    const { d, n, normalize } = this.setting;
    const fitted = this.seen.weights;
    const spare = this.confounded;
    if (n < Infinity) {
      sample.setFactor(lower, normalize ? d : 1);
      sample.drawRoot(rng, n - 1, root);
    }
    if (n < Infinity && residualSd > 0) {
      rng.fillNormal(spare);
      solveTransposed(root, d, spare);
      for (let j = 0; j < d; j++) fitted[j] += residualSd * spare[j];
    }
    const factor = n < Infinity ? root : lower;
    rowProducts(factor, factor, d, d, 'lower, lower', covariance, n < Infinity || normalize ? d : 1);
    for (let i = 0; normalize && i < d; i++) {
      spare[i] = Math.sqrt(covariance[i * d + i]);
      fitted[i] *= spare[i];
      for (let j = 0; j <= i; j++) covariance[i * d + j] /= spare[i] * spare[j];
    }
    const values = eigen.decompose(covariance, fitted);
    let largest = 0;
    for (let j = 0; j < d; j++) largest = Math.max(largest, values[j]);
    // A square M is now and then so near singular that rounding would make an eigenvalue negative.
    for (let j = 0; j < d; j++) values[j] = Math.max(values[j], 1e-17 * largest);
  }
}

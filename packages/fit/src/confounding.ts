import { InputError } from '@csweep/base';
import {
  type ConfoundingStrength,
  confoundingStrength,
  ExactTest,
  likeliestTheta,
  logLikelihood,
  squareAndNormalise,
  strengthOf,
  testStatistic,
} from '@csweep/core/confounding';
import {
  blockOf,
  SymmetricEigen,
  solveLower,
  solveTransposed,
  standardised,
  submatrix,
} from '@csweep/core/numeric';
import type { ColumnOptions, Data } from './data';
import { readMoments, requireFullRank } from './read-moments';
import { termsOf } from './variable';

export interface ConfoundingOptions extends ColumnOptions {
  /** Whether to divide each predictor by its standard deviation. Default: true. */
  normalize?: boolean;
}

export interface ConfoundingFit extends ConfoundingStrength {
  /** The paper's estimate and test, which take sampling noise for confounding. */
  published: Pick<ConfoundingStrength, 'beta' | 'theta' | 'p_value'>;
  /** The paper's T, and its L at the published θ. */
  statistic: number;
  log_likelihood: number;
  rows: number;
  /** Of least squares, per standard deviation if normalised. */
  coefficients: Record<string, number>;
  /** Of the predictors' covariance, descending, and the unit regression vector's size along each eigenvector. */
  eigenvalues: number[];
  direction: number[];
  /** What was done to the columns, in sentences for the user. */
  notes: string[];
}

/** Sorting the variables by variance keeps small eigenvalues accurate when units differ widely. */
function inEigenbasis(covariance: Float64Array, slopes: Float64Array): { value: number; along: number }[] {
  const d = slopes.length;
  const order = [...slopes.keys()].sort((a, b) => covariance[a * d + a] - covariance[b * d + b]);
  const vector = slopes.map((_, j) => slopes[order[j]]);
  const values = new SymmetricEigen(d).decompose(submatrix(covariance, order), vector);
  return [...values].map((value, j) => ({ value, along: vector[j] })).sort((a, b) => b.value - a.value);
}

/** Janzing and Schölkopf's confounding strength and its test, allowing for sampling noise. A file is streamed. */
export function fitConfounding(data: Data, options: ConfoundingOptions): ConfoundingFit {
  const scan = readMoments(data, { ...options, env: undefined, groups: undefined });
  const { name, rows, roles, notes } = scan;
  const x = termsOf(roles.predictors);
  const d = x.length;
  if (d < 2)
    throw new InputError(
      `${name}: confounding strength needs at least two predictors, and is meant for many.`,
    );
  const moments = scan
    .momentsOf([...x, ...roles.target.terms()])
    .covariance.map((entry) => (entry * rows) / (rows - 1));
  const scales = x.map((_, j) => (options.normalize === false ? 1 : Math.sqrt(moments[j * (d + 2)])));
  const covariance = standardised(blockOf(moments, 0, d), scales);
  const lower = requireFullRank(covariance, x, 'predictors', scan);
  const slopes = Float64Array.from(scales, (scale, j) => moments[d * (d + 1) + j] / scale);
  solveLower(lower, d, slopes);
  const [fitted, total] = [Math.hypot(...slopes) ** 2, moments[d * (d + 2)]];
  if (fitted < 1e-24 * total) {
    throw roles.target.error(
      name,
      'is uncorrelated with every predictor, so there is no effect to apportion.',
    );
  }
  solveTransposed(lower, d, slopes);

  const basis = inEigenbasis(covariance, slopes);
  const eigenvalues = Float64Array.from(basis, ({ value }) => value);
  const weights = Float64Array.from(basis, ({ along }) => along);
  const logDeterminant = x.reduce((sum, _, j) => sum + 2 * Math.log(lower[j * d + j]), 0);
  if (!(Math.abs(eigenvalues.reduce((sum, l) => sum + Math.log(l), 0) - logDeterminant) < 1e-3)) {
    throw new InputError(
      `${name}: the predictors are too nearly dependent, or too unlike in scale. Leave some out.`,
    );
  }
  if (eigenvalues[0] < eigenvalues[d - 1] * (1 + 1e-9)) {
    throw new InputError(
      `${name}: the predictors are uncorrelated and equal in variance, so every strength fits equally well. ` +
        'The method needs correlated predictors.',
    );
  }
  const { profile, ...strength } = confoundingStrength({
    eigenvalues,
    explained: weights.map((along, j) => (eigenvalues[j] * along * along) / total),
    residual: Math.max(0, 1 - fitted / total),
    degrees: rows - d - 1,
  });
  squareAndNormalise(weights);
  const spectrum = { eigenvalues, weights };
  const theta = likeliestTheta(spectrum);
  return {
    ...strength,
    published: {
      beta: strengthOf(theta, eigenvalues),
      theta: theta === Infinity ? null : theta,
      p_value: new ExactTest(d).pValue(spectrum),
    },
    statistic: testStatistic(spectrum),
    log_likelihood: logLikelihood(spectrum, theta),
    rows,
    coefficients: Object.fromEntries(x.map((term, j) => [term.name, slopes[j]])),
    eigenvalues: [...eigenvalues],
    direction: [...weights.map(Math.sqrt)],
    profile,
    notes,
  };
}

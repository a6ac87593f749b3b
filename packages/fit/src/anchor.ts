import { InputError } from '@csweep/base';
import {
  type AnchorMethod,
  AnchorSolver,
  coefficientIntervals,
  EstimatingEquations,
  isTargeted,
  type TargetMoments,
} from '@csweep/core/anchor';
import { blockOf, checkCovariance, checkVector, flatten } from '@csweep/core/numeric';
import { type AnchorData, readAnchorData } from './anchor-data';
import { noteOnChoice, noteOnUnbounded } from './anchor-notes';
import {
  type AnchorOptions,
  chooseMethod,
  LAMBDA_GRID,
  type Lambdas,
  type PathOptions,
} from './anchor-options';
import { minimumOf } from './anchor-solution';
import { type CrossValidation, crossValidate } from './cross-validation';
import type { Data } from './data';
import { about, type Moments, meanSquaredError } from './moments';
import { readMomentsLike } from './other-data';
import { type PredictedPart, predictParts } from './predict';
import { namesOf } from './variable';

export interface AnchorFit {
  method: AnchorMethod;
  /** Null for OLS and the targeted forms. */
  lambda: number | null;
  coefficients: Record<string, number>;
  /** 95% intervals for the coefficients that unlimited rows would give. An unbounded end is null. */
  intervals: Record<string, [lo: number | null, hi: number | null]>;
  intercept: number;
  /** Mean squared errors. */
  train_mse: number;
  test_mse?: number;
  /** For `xpar`: the λ past which this sample's loss has no minimum, or null if there is none. */
  lambda_limit?: number | null;
  /** After `lambda: 'cv'`. */
  cv?: CrossValidation;
  /** After `predict`, by row. Null where `dropMissing` let a row miss a predictor. */
  predictions?: (number | null)[];
  /** After `path`, for a method with a λ: this fit among those at other values, in ascending order. */
  path?: AnchorFit[];
  /** What was done to the columns, and what to know of the result, in sentences for the user. */
  notes: string[];
}

type ReadLike = (data: Data, nameOfArrays: string, terms: AnchorData['x']) => Moments;

function anticipated({ x, t, moments }: AnchorData, options: PathOptions, readLike: ReadLike): TargetMoments {
  const { shiftLike, shiftMean, shiftCov } = options;
  const [q, start] = [t.length, x.length + 1];
  const origin = moments.mean.slice(start, start + q);
  const shifted: TargetMoments = shiftLike
    ? readLike(shiftLike, 'shiftLike', t)
    : {
        mean: shiftMean
          ? Float64Array.from(checkVector(`--shift-mean, of ${namesOf(t)},`, shiftMean, q))
          : origin,
        covariance: shiftCov
          ? flatten(checkCovariance(`--shift-cov, of ${namesOf(t)},`, shiftCov, q))
          : blockOf(moments.covariance, start, q),
      };
  return { mean: shifted.mean.map((value, a) => value - origin[a]), covariance: shifted.covariance };
}

function noMinimum(method: AnchorMethod, lambda: number, limit: number, file: string): InputError {
  if (method === 'xpar' && lambda > 0 && limit < Infinity) {
    return new InputError(
      `${file}: --lambda ${lambda} is past the convexity limit of ${Number(limit.toPrecision(6))}, beyond which ` +
        'the cross-proxy loss of this sample has no minimum. Take a λ well below that, or leave out --second-proxies.',
    );
  }
  if (isTargeted(method)) {
    return new InputError(`${file}: the ${method} loss has no minimum. Anticipate a larger covariance.`);
  }
  return new InputError(
    `${file}: the ${method} loss has no unique minimum at --lambda ${lambda}. Take one nearer 0.`,
  );
}

/** Reads the data, and returns the function that fits them at a λ, or at null if the method has none. */
function prepare(
  data: AnchorData,
  method: AnchorMethod,
  options: PathOptions,
): {
  hasFit(lambda: number): boolean;
  fitAt(lambda: number | null): AnchorFit;
} {
  const { scan, x, y, t, training, moments } = data;
  const readLike: ReadLike = (other, nameOfArrays, terms) => {
    const read = readMomentsLike(other, nameOfArrays, terms, options.dropMissing);
    scan.notes.push(...read.notes);
    return read;
  };
  const target = isTargeted(method) ? anticipated(data, options, readLike) : undefined;
  const solver = new AnchorSolver(method, x.length, t.length, target);
  solver.load(moments.covariance);
  const limit = method === 'xpar' ? solver.lambdaLimit() : Infinity;
  const test = options.test && readLike(options.test, 'the test data', [...x, ...y]);
  const subsamples = data.subsamples.map((part) => ({
    rows: part.rows,
    moments: about(part, moments.mean).covariance,
  }));
  const marginsOf = coefficientIntervals(
    moments.covariance,
    subsamples,
    x.length,
    options.intercept !== false,
  );
  // A shift of the mean alone moves only the intercept, in every sample.
  const isLeastSquares = target !== undefined && !(options.shiftCov ?? options.shiftLike);
  const byName = <T>(values: T[]): Record<string, T> =>
    Object.fromEntries(x.map(({ name }, j) => [name, values[j]]));
  const finite = (value: number): number | null => (Number.isFinite(value) ? value : null);

  function fitAt(lambda: number | null): AnchorFit {
    const solution = minimumOf(solver, lambda ?? 1, moments.mean);
    if (solution === undefined) throw noMinimum(method, lambda ?? 0, limit, scan.name);
    const { c, intercept } = solution;
    const margins =
      isLeastSquares || lambda === 0
        ? marginsOf(new EstimatingEquations('ols', x.length, 0, 0))
        : marginsOf(new EstimatingEquations(method, x.length, t.length, lambda ?? 1), target?.covariance);
    const fit: Omit<AnchorFit, 'notes'> = {
      method,
      lambda,
      coefficients: byName(c),
      intervals: byName(margins.map(([below, above], j) => [finite(c[j] - below), finite(c[j] + above)])),
      intercept,
      train_mse: meanSquaredError(training, c, intercept),
      ...(test && { test_mse: meanSquaredError(test, c, intercept) }),
      ...(method === 'xpar' && { lambda_limit: finite(limit) }),
    };
    return { ...fit, notes: [...scan.notes, ...noteOnUnbounded(fit)] };
  }
  return { hasFit: (lambda) => minimumOf(solver, lambda, moments.mean) !== undefined, fitAt };
}

/** The fits, and a way to apply them to a file of any size. It leaves `predict` to the caller. */
export function anchorModels(
  source: Data,
  options: PathOptions,
  lambdas: Lambdas,
): { fits: AnchorFit[]; predict(rows: Data): Iterable<PredictedPart> } {
  const method = chooseMethod(options, lambdas);
  const data = readAnchorData(source, options, method);
  const { hasFit, fitAt } = prepare(data, method, options);
  const hasLambda = method !== 'ols' && !isTargeted(method);
  let fits: AnchorFit[];
  if (lambdas === 'cv') {
    const { lambda, cv } = crossValidate(data, method, LAMBDA_GRID.filter(hasFit));
    const { notes, ...fit } = fitAt(lambda);
    fits = [{ ...fit, cv, notes: [...notes, noteOnChoice(lambda, cv)] }];
  } else fits = (hasLambda ? lambdas : [null]).map(fitAt);
  if (options.path && hasLambda) {
    const grid = new Set([...LAMBDA_GRID.filter(hasFit), ...fits.map(({ lambda }) => Number(lambda))]);
    const path = [...grid].sort((a, b) => a - b).map(fitAt);
    fits = fits.map((fit) => ({ ...fit, path }));
  }
  return { fits, predict: (rows) => predictParts(rows, data.x, fits, options.dropMissing) };
}

/** Fits one model per λ, reading the data once. */
export function anchorPath(data: Data, options: PathOptions & { lambdas: Lambdas }): AnchorFit[] {
  const { fits, predict } = anchorModels(data, options, options.lambdas);
  if (options.predict === undefined) return fits;
  const parts = Array.from(predict(options.predict), ({ predictions }) => predictions);
  return fits.map((fit, i) => ({ ...fit, predictions: parts.flatMap((part) => part[i]) }));
}

/** Least squares, anchor regression, or one of its proxy and targeted forms. A file is streamed. */
export function fitAnchor(data: Data, { lambda, ...options }: AnchorOptions): AnchorFit {
  const lambdas = lambda === undefined ? [] : lambda === 'cv' ? lambda : [lambda];
  return anchorPath(data, { ...options, lambdas })[0];
}

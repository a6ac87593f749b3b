import { InputError } from '@csweep/base';
import { dot, times } from '../../numeric/dense/products';
import { checkAlpha, DEFAULT_ALPHA, type IcpData, toSample } from '../data';
import { centreSample, rowCount } from '../sample';
import { environmentsAgree } from './agreement';
import { solvePooledEquation } from './equation';
import { fieller } from './fieller';

export interface HiddenIcpOptions {
  alpha?: number;
  /** True by default. Without an intercept, results depend on where each column's zero lies. */
  intercept?: boolean;
}

export interface HiddenIcpVariable {
  name: string;
  coefficient: number;
  p_value: number;
  /** Null if the data do not determine the coefficient, or the model is rejected. */
  lo: number | null;
  hi: number | null;
}

export interface HiddenIcpResult {
  variables: HiddenIcpVariable[];
  /** No coefficients suit all environments. The p-values are then 1. */
  model_rejected: boolean;
}

/** A smaller share of the target's sum of squares is rounding. */
const ROUNDING = 1e-20;

const inner = (a: Float64Array, b: Float64Array): number => dot(a, 0, b, 0, a.length);

/** Causal coefficients despite hidden confounders, when environments add independent noise to all predictors. */
export function hiddenIcp(
  data: IcpData,
  { alpha = DEFAULT_ALPHA, intercept = true }: HiddenIcpOptions = {},
): HiddenIcpResult {
  checkAlpha(alpha);
  const { sample, units } = toSample(data);
  const { predictors: m, sizes, values } = sample;
  const n = rowCount(sizes);
  if (intercept) centreSample(sample);
  const solution = n > m + 1 && solvePooledEquation(sample, intercept);
  if (!solution) {
    throw new InputError(
      'the hidden-variable fit needs more rows than coefficients, and every combination of predictors to vary ' +
        'differently between environments. Leave out predictors that are redundant or the same in each environment.',
    );
  }
  const { beta, influences } = solution;
  const residuals = times(values, n, beta).map((fitted, i) => values[m * n + i] - fitted);
  const squares = (j: number): number => dot(values, j * n, values, j * n, n);
  // The residuals of an exact fit are rounding, which must neither reject the model nor name a cause.
  if (inner(residuals, residuals) <= ROUNDING * squares(m)) {
    residuals.fill(0);
    for (let j = 0; j < m; j++) if (beta[j] ** 2 * squares(j) <= ROUNDING * squares(m)) beta[j] = 0;
  }
  const parts = Array.from(beta, (_, j) => influences(j, residuals));
  const covariance = parts.map((u) => Float64Array.from(parts, (other) => inner(u, other)));
  const model_rejected = sizes.length > 2 && !environmentsAgree(sample, residuals, covariance, alpha);
  const variables = data.predictors.map(({ name }, j) => {
    const unit = units[m] / units[j];
    const coefficient = beta[j] * unit;
    if (model_rejected) return { name, coefficient, p_value: 1, lo: null, hi: null };
    const uu = covariance[j][j];
    // As one coefficient moves, the others may stay, or follow by their regression on it.
    const alone = beta.map((_, k) => +(k === j));
    const paths = uu > 0 ? [alone, covariance[j].map((entry) => entry / uu)] : [alone];
    const growths = paths.map((path) => {
      const g = influences(j, times(values, n, path));
      return { ug: inner(parts[j], g), gg: inner(g, g) };
    });
    const { p_value, lo, hi } = fieller(beta[j], uu, growths, n - m - 1, alpha);
    const isBounded = hi - lo < Infinity;
    return { name, coefficient, p_value, lo: isBounded ? lo * unit : null, hi: isBounded ? hi * unit : null };
  });
  return { variables, model_rejected };
}

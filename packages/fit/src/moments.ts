export interface Moments {
  rows: number;
  mean: Float64Array;
  /** Row-major, with the divisor n. */
  covariance: Float64Array;
}

/** The mean products of the columns' distances from `origin`, which by default is 0. */
export function about(
  { rows, mean, covariance }: Moments,
  origin: Float64Array = new Float64Array(mean.length),
): Moments {
  const offset = mean.map((value, j) => value - origin[j]);
  const products = new Float64Array(covariance.length);
  for (let i = 0, at = 0; i < offset.length; i++) {
    for (let j = 0; j < offset.length; j++, at++) products[at] = covariance[at] + offset[i] * offset[j];
  }
  return { rows, mean: origin, covariance: products };
}

/** The moments of two sets of rows together. With `b.rows` negated, those of `a` without `b`. */
export function pooled(a: Moments, b: Moments): Moments {
  const rows = a.rows + b.rows;
  const share = b.rows / rows;
  const gap = b.mean.map((value, j) => value - a.mean[j]);
  const covariance = new Float64Array(a.covariance.length);
  for (let i = 0, at = 0; i < gap.length; i++) {
    for (let j = 0; j < gap.length; j++, at++) {
      covariance[at] = (1 - share) * (a.covariance[at] + share * gap[i] * gap[j]) + share * b.covariance[at];
    }
  }
  return { rows, mean: a.mean.map((value, j) => value + share * gap[j]), covariance };
}

/** Of Y − cᵀX − intercept, from moments that start with X and Y. */
export function meanSquaredError({ mean, covariance }: Moments, c: number[], intercept: number): number {
  const weights = [...c.map((slope) => -slope), 1];
  let [bias, variance] = [-intercept, 0];
  for (const [i, weight] of weights.entries()) {
    bias += weight * mean[i];
    for (let j = 0; j < weights.length; j++)
      variance += weight * weights[j] * covariance[i * mean.length + j];
  }
  return Math.max(0, variance) + bias * bias;
}

import { rootMeanSquareKind, type Squares } from './root-mean-square';

/** Deviations of squares that are this small a share of their terms are rounding errors, as for values of ±1. */
const ROUNDING = 1e-10;

/** With d for a value's deviation, its square is mean² + 2·mean·d + d². */
function squaredValues(mean: number, [n, , s2, s3, s4]: Float64Array): Squares {
  const m2 = 4 * mean * (mean * s2 + s3) + s4 - (s2 * s2) / n;
  return { centre: 0, mean: mean * mean + s2 / n, m2: m2 > ROUNDING * s4 ? m2 : 0 };
}

/** The root of the mean of the values' squares. */
export const rms = rootMeanSquareKind(squaredValues);

import { rootMeanSquareKind, type Squares } from './root-mean-square';

/** The squared deviations, scaled so that their mean is the sample variance. */
function squaredDeviations(mean: number, [n, , s2, , s4]: Float64Array): Squares {
  // The second term is the noise of the sample's own mean, which is all there is for two equally likely values.
  const m2 = Math.max(0, s4 - (s2 * s2) / n) + (2 * s2 * s2) / (n * (n - 1));
  return { centre: mean, mean: s2 / (n - 1), m2: m2 * (n / (n - 1)) ** 2 };
}

/** A standard deviation. Its interval is that of the mean of the squared deviations, so it assumes no normality. */
export const sd = rootMeanSquareKind(squaredDeviations);

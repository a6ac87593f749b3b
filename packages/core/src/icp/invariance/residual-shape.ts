/** What the first four moments of the residuals r, and of their magnitudes |r|, say of the noise. */
export interface ResidualShape {
  /** The squared skewness and the excess kurtosis of r, and of |r|. */
  skewSquare: number;
  kurtosis: number;
  magnitudeSkewSquare: number;
  magnitudeKurtosis: number;
  /** The variance of |r|. */
  variance: number;
  /**
   * Where the predictors explain an environment, its sum of |r| is in effect one of |r| − r·mean(sign r).
   * This is that variable's extra variance, relative to that of |r|; 0 for symmetric noise.
   */
  coupling: number;
  /**
   * A row of leverage h loses that share of its noise ε to the fit, which spreads it over its neighbours. So it
   * adds about (1 − h)|ε| + h·f·ε² to the sum of |r|, for the density f at 0. This is the mean of that.
   */
  meanAt(h: number): number;
  /** Its variance, relative to that of |r|. */
  varianceAt(h: number): number;
}

/** `second` is the mean of r². */
export function shapeOf(residuals: Float64Array, second: number): ResidualShape {
  const n = residuals.length;
  let total = 0;
  let signs = 0;
  let signedSecond = 0;
  let signedThird = 0;
  let cubes = 0;
  let fourthPowers = 0;
  for (let i = 0; i < n; i++) {
    const r = residuals[i];
    const size = Math.abs(r);
    const square = r * r;
    total += size;
    // A comparison would be mispredicted half the time.
    signs += r / (size + 1e-300);
    signedSecond += r * size;
    signedThird += square * r;
    cubes += square * size;
    fourthPowers += square * square;
  }
  const mean = total / n;
  const sign = signs / n;
  const square = mean * mean;
  const variance = Math.max(second - square, 1e-14 * second);
  const [third, fourth] = [cubes / n, fourthPowers / n];
  // At 0, of the normal distribution with this mean magnitude.
  const density = 1 / (Math.PI * mean);
  return {
    skewSquare: (signedThird / n) ** 2 / (second * second * second),
    kurtosis: fourth / second ** 2 - 3,
    magnitudeSkewSquare: (third - mean * (3 * second - 2 * square)) ** 2 / (variance * variance * variance),
    magnitudeKurtosis: (fourth - 4 * mean * third + square * (6 * second - 3 * square)) / variance ** 2 - 3,
    variance,
    coupling: Math.max(0, (sign * (sign * second - (2 * signedSecond) / n)) / variance),
    meanAt(h): number {
      // About h, and exact for Gaussian noise.
      const share = 2 - 2 * Math.sqrt(Math.max(0, 1 - h));
      return (1 - share) * mean + share * density * second;
    },
    varianceAt(h): number {
      const spread = h * density;
      const covariance = third - mean * second;
      return (
        (1 - h) ** 2 + (spread * (2 * (1 - h) * covariance + spread * (fourth - second * second))) / variance
      );
    },
  };
}

/** What the first four moments of the residuals r, and of their magnitudes |r|, say of the noise. */
export class ResidualShape {
  /** The squared skewness and the excess kurtosis of r, and of |r|. */
  skewSquare = 0;
  kurtosis = 0;
  magnitudeSkewSquare = 0;
  magnitudeKurtosis = 0;
  /** The mean and variance of |r|. */
  mean = 0;
  variance = 0;
  /**
   * Where the predictors explain an environment, its sum of |r| is in effect one of |r| − r·mean(sign r).
   * This is that variable's extra variance, relative to that of |r|; 0 for symmetric noise.
   */
  coupling = 0;
  /** The means of r², |r|³ and r⁴. */
  private second = 0;
  private third = 0;
  private fourth = 0;

  /** `second` is the mean of r². */
  measure(residuals: Float64Array, second: number): void {
    const n = residuals.length;
    let total = 0;
    let signs = 0;
    let signedSecond = 0;
    let signedThird = 0;
    let third = 0;
    let fourth = 0;
    for (let i = 0; i < n; i++) {
      const r = residuals[i];
      const size = Math.abs(r);
      const square = r * r;
      total += size;
      // A comparison would be mispredicted half the time.
      signs += r / (size + 1e-300);
      signedSecond += r * size;
      signedThird += square * r;
      third += square * size;
      fourth += square * square;
    }
    const mean = total / n;
    const sign = signs / n;
    const square = mean * mean;
    const variance = Math.max(second - square, 1e-14 * second);
    this.mean = mean;
    this.variance = variance;
    this.second = second;
    this.third = third / n;
    this.fourth = fourth / n;
    this.skewSquare = (signedThird / n) ** 2 / (second * second * second);
    this.kurtosis = this.fourth / second ** 2 - 3;
    this.magnitudeSkewSquare =
      (this.third - mean * (3 * second - 2 * square)) ** 2 / (variance * variance * variance);
    this.magnitudeKurtosis =
      (this.fourth - 4 * mean * this.third + square * (6 * second - 3 * square)) / variance ** 2 - 3;
    this.coupling = Math.max(0, (sign * (sign * second - (2 * signedSecond) / n)) / variance);
  }

  /**
   * A row of leverage h loses that share of its noise ε to the fit, which spreads it over its neighbours. So it
   * adds about (1 − h)|ε| + h·f·ε² to the sum of |r|, for the density f at 0. This is the mean of that.
   */
  meanAt(h: number): number {
    // About h, and exact for Gaussian noise.
    const share = 2 - 2 * Math.sqrt(Math.max(0, 1 - h));
    return (1 - share) * this.mean + share * this.density * this.second;
  }

  /** Its variance, relative to that of |r|. */
  varianceAt(h: number): number {
    const { mean, second, third, fourth, variance } = this;
    const spread = h * this.density;
    const covariance = third - mean * second;
    return (
      (1 - h) ** 2 + (spread * (2 * (1 - h) * covariance + spread * (fourth - second * second))) / variance
    );
  }

  /** At 0, of the normal distribution with this mean magnitude. */
  private get density(): number {
    return 1 / (Math.PI * this.mean);
  }
}

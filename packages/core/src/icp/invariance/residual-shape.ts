import type { Histogram } from './histogram';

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
  measure({ counts, values, length, rows }: Histogram, second: number): void {
    let [mean, sign, signedSecond, signedThird] = [0, 0, 0, 0];
    for (let g = 0; g < length; g++) {
      const r = values[g];
      const share = counts[g] / rows;
      mean += share * Math.abs(r);
      sign += share * Math.sign(r);
      signedSecond += share * r * Math.abs(r);
      signedThird += share * r * r * r;
    }
    let [third, fourth, central2, central3, central4] = [0, 0, 1e-14 * second, 0, 0];
    for (let g = 0; g < length; g++) {
      const size = Math.abs(values[g]);
      const gap = size - mean;
      const share = counts[g] / rows;
      third += share * size * size * size;
      fourth += share * size * size * size * size;
      central2 += share * gap * gap;
      central3 += share * gap * gap * gap;
      central4 += share * gap * gap * gap * gap;
    }
    this.mean = mean;
    this.variance = Math.max(second - mean * mean, 1e-14 * second);
    this.second = second;
    this.third = third;
    this.fourth = fourth;
    this.skewSquare = signedThird ** 2 / (second * second * second);
    this.kurtosis = fourth / second ** 2 - 3;
    this.magnitudeSkewSquare = central3 ** 2 / (central2 * central2 * central2);
    this.magnitudeKurtosis = central4 / central2 ** 2 - 3;
    this.coupling = Math.max(0, (sign * (sign * second - 2 * signedSecond)) / this.variance);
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

import { meanInverse, type Spectrum } from './likelihood';

/** T = Σ v_j²/l_j − τ(Σ⁻¹), which has mean 0 when the direction v is uniform. */
export function testStatistic({ eigenvalues, weights }: Spectrum): number {
  let sum = 0;
  for (let j = 0; j < weights.length; j++) sum += weights[j] / eigenvalues[j];
  return sum - meanInverse(eigenvalues);
}

/**
 * The test of θ = 0. Its p-value is Pr[Σ k_j g_j² > 0] for standard normal g and k_j = 1/l_j − T − τ(Σ⁻¹).
 * With M(t) = Π(1 − 2k_j t)^−½, that is (1/π)∫₀^∞ Re[M(c + iy)/(c + iy)] dy for any c in (0, 1/(2 max k)).
 * Imhof's formula is the limit c → 0; at the saddle point nothing cancels, so tiny p-values keep their digits.
 */
export class ExactTest {
  private readonly k: Float64Array;
  /** The integrand is M(c)/c times Π(1 − iy·b_j)^−½, where the last two factors stand for the pole at 0. */
  private readonly b: Float64Array;

  constructor(d: number) {
    this.k = new Float64Array(d);
    this.b = new Float64Array(d + 2);
  }

  /** Given `alpha`, it returns a rougher value once that is clearly on one side, which few digits usually decide. */
  pValue(spectrum: Spectrum, alpha: number = Number.NaN): number {
    const { k, b } = this;
    const observed = testStatistic(spectrum) + meanInverse(spectrum.eigenvalues);
    let most = -Infinity;
    let least = Infinity;
    for (let j = 0; j < k.length; j++) {
      k[j] = 1 / spectrum.eigenvalues[j] - observed;
      most = Math.max(most, k[j]);
      least = Math.min(least, k[j]);
    }
    if (least >= 0) return 1;
    if (most <= 0) return 0;
    for (let j = 0; j < k.length; j++) k[j] /= 2 * most;
    const c = this.findSaddle();
    let logHeight = 0;
    let product = 1;
    let squares = 2 / (c * c);
    for (let j = 0; j < k.length; j++) {
      squares += b[j] * b[j];
      product *= 1 - 2 * k[j] * c;
      if (product < 1e-100 || product > 1e100) {
        logHeight -= Math.log(product) / 2;
        product = 1;
      }
    }
    // M(c) is Chernoff's bound on the p-value.
    const bound = Math.exp(logHeight) / Math.sqrt(product);
    if (bound <= alpha) return bound;
    const unit = bound / (c * Math.PI);
    return Math.min(1, unit * this.integral(1 / Math.sqrt(squares), alpha / unit));
  }

  /** Newton's method on Σb = 0 within (0, 1). Any c gives the same integral, so near is enough. */
  private findSaddle(): number {
    const { k, b } = this;
    let low = 0;
    let high = 1;
    let c = 0.5;
    for (let step = 0; ; step++) {
      b[k.length] = b[k.length + 1] = -1 / c;
      let sum = -2 / c;
      let squares = 2 / (c * c);
      for (let j = 0; j < k.length; j++) {
        b[j] = (2 * k[j]) / (1 - 2 * k[j] * c);
        sum += b[j];
        squares += b[j] * b[j];
      }
      if (!(sum * sum > 0.01 * squares) || step === 200) return c;
      if (sum > 0) high = c;
      else low = c;
      c -= sum / squares;
      if (!(c > low && c < high)) c = (low + high) / 2;
    }
  }

  /** The trapezoid rule in y = scale·sinh x, which squares its error each time the step is halved. */
  private integral(scale: number, threshold: number): number {
    let step = 0.5;
    let sum = 0.5 + this.sumFrom(step, step, scale);
    for (let halvings = 0; halvings < 12; halvings++) {
      const between = this.sumFrom(step / 2, step, scale);
      const change = Math.abs(between - sum);
      sum += between;
      step /= 2;
      if (change < (halvings === 0 ? 5e-10 : 5e-8) * sum) break;
      if (Math.abs(sum - threshold / (scale * step)) > 10 * change + sum / 100) break;
    }
    return scale * step * sum;
  }

  private sumFrom(start: number, step: number, scale: number): number {
    const { b } = this;
    const growth = Math.exp(step);
    let sum = 0;
    for (let power = Math.exp(start); ; power *= growth) {
      const y = (scale * (power - 1 / power)) / 2;
      let re = 1;
      let im = 0;
      let sign = 1;
      for (let j = 0; j < b.length; j++) {
        const turn = y * b[j];
        const next = im - re * turn;
        // The square root changes branch where the product crosses the negative real axis.
        if (re < 0 && next < 0 !== im < 0) sign = -sign;
        re += im * turn;
        im = next;
      }
      const size = Math.sqrt(re * re + im * im);
      const stretch = (power + 1 / power) / 2;
      // Also true for NaN, which is how an overflowed product shows.
      if (!(size < 1e24 * stretch * stretch)) return sum;
      const realRoot = re >= 0 ? Math.sqrt((size + re) / 2) : Math.abs(im) / Math.sqrt(2 * (size - re));
      sum += (sign * stretch * realRoot) / size;
    }
  }
}

import gammaln from '@stdlib/math-base-special-gammaln';
import type { Rng } from './rng';

/** Past this, the normaliser loses too many digits. */
const MOST_B = 1e6;

/**
 * Draws from Beta(a, b) for a caller who wants only the values above an edge. Where the density is log-concave, its
 * tangent at the edge bounds the tail. A draw is a candidate with the chance of that bound, and else costs one uniform.
 */
export class BetaTail {
  private readonly logNormaliser: number;
  private edge = 0;
  /** The tangent's slope, downwards, and the area under it. */
  private slope = 0;
  private area = 0;

  constructor(
    private readonly a: number,
    private readonly b: number,
  ) {
    this.logNormaliser = gammaln(a + b) - gammaln(a) - gammaln(b);
  }

  setEdge(edge: number): void {
    const { a, b } = this;
    this.edge = edge;
    this.slope = (b - 1) / (1 - edge) - (a - 1) / edge;
    const bounded = a >= 1 && b >= 1 && b < MOST_B && edge < 1 && this.slope > 0;
    this.area = bounded ? Math.exp(this.logNormaliser + this.logKernel(edge)) / this.slope : Infinity;
  }

  /** A draw if it exceeds the edge, else 0. */
  draw(rng: Rng): number {
    const { a, b, edge, slope, area } = this;
    if (area >= 1) {
      const first = rng.gamma(a);
      const x = first / (first + rng.gamma(b));
      return x > edge ? x : 0;
    }
    if (rng.unit() >= area) return 0;
    const fall = rng.exponential();
    const x = edge + fall / slope;
    return x < 1 && rng.exponential() > this.logKernel(edge) - fall - this.logKernel(x) ? x : 0;
  }

  private logKernel(x: number): number {
    return (this.a - 1) * Math.log(x) + (this.b - 1) * Math.log1p(-x);
  }
}

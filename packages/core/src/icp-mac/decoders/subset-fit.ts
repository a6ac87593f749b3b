import type { LeastSquares } from './least-squares';

/** A smaller diagonal entry of `freedom` is rounding. */
const NO_FREEDOM = 1e-12;

/** The fit without some predictors, by place in the search order. Matrices hold their upper triangle by rows. */
export class SubsetFit {
  readonly beta: Float64Array;
  /** No less than the absolute sum of each row of the covariance. */
  readonly rowSums: Float64Array;
  private readonly covariance: Float64Array;
  private readonly freedom: Float64Array;

  constructor(
    private readonly m: number,
    private readonly full: LeastSquares,
  ) {
    this.beta = new Float64Array(m);
    this.rowSums = new Float64Array(m);
    this.covariance = new Float64Array(m * m);
    this.freedom = new Float64Array(m * m);
  }

  /** Becomes the full model, whose coefficients are `scale` times `beta`. */
  arrange(order: Int32Array, beta: Float64Array, scale: number): void {
    const { m, full, covariance, freedom } = this;
    for (let a = 0; a < m; a++) {
      this.beta[a] = beta[order[a]] * scale;
      for (let b = a; b < m; b++) {
        const at = Math.max(order[a], order[b]) * m + Math.min(order[a], order[b]);
        covariance[a * m + b] = full.covariance[at];
        if (full.singular) freedom[a * m + b] = full.freedom[at];
      }
    }
    this.sumRows(0);
  }

  /** What dropping the predictor at `place` adds to the RSS. */
  cost(place: number): number {
    const { beta, covariance, m } = this;
    return this.isFree(place) ? 0 : (beta[place] * beta[place]) / covariance[place * m + place];
  }

  /** Writes the fit in which the later coefficients are conditioned on the one at `place` being 0. */
  drop(place: number, to: SubsetFit): void {
    const { m, beta, covariance: v, freedom } = this;
    const { covariance: out } = to;
    const pivot = place * m;
    const free = this.isFree(place);
    const guide = free ? freedom : v;
    const scale = 1 / guide[pivot + place];
    for (let a = place + 1; a < m; a++) {
      const share = guide[pivot + a] * scale;
      const row = a * m;
      to.beta[a] = beta[a] - share * beta[place];
      for (let b = a; b < m; b++) out[row + b] = v[row + b] - share * v[pivot + b];
      if (!this.full.singular) continue;
      const rest = free ? (v[pivot + a] - share * v[pivot + place]) * scale : 0;
      for (let b = a; b < m; b++) {
        out[row + b] -= rest * freedom[pivot + b];
        to.freedom[row + b] = freedom[row + b] - (free ? share * freedom[pivot + b] : 0);
      }
    }
    to.sumRows(place + 1);
  }

  /** Whether the others span the predictor at `place`. */
  private isFree(place: number): boolean {
    return this.full.singular && this.freedom[place * (this.m + 1)] > NO_FREEDOM;
  }

  private sumRows(first: number): void {
    const { m, covariance, rowSums } = this;
    for (let a = m - 1; a >= first; a--) {
      let sum = this.isFree(a) ? Infinity : covariance[a * m + a];
      for (let b = a + 1; b < m; b++) {
        const entry = Math.abs(covariance[a * m + b]);
        sum += entry;
        rowSums[b] += entry;
      }
      rowSums[a] = sum;
    }
  }
}

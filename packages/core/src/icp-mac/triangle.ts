import { dot, qrFactor } from '../numeric/qr';

/** Two supports tie when their signals differ by at most this share of ‖A‖_F. */
const TIE = 1e-10;

/** One environment's R, with its columns in the order that suits a search from the last row to the first. */
export class Triangle {
  /** Column-major. Row and column i are called level i. */
  readonly upper: Float64Array;
  /** The predictor at each level. */
  readonly order: Int32Array;
  /** ‖A‖²_F. */
  power = 0;
  /** The squared length up to which ‖Ru‖ counts as 0. */
  tie = 0;
  private readonly scratch: Float64Array;

  constructor(readonly m: number) {
    this.upper = new Float64Array(m * m);
    this.order = new Int32Array(m).map((_, level) => level);
    this.scratch = new Float64Array(m * m);
  }

  /** Takes an upper-triangular factor as it is, in O(m²). Never mix this with `sort` on one triangle. */
  copy(factor: Float64Array): this {
    this.upper.set(factor);
    return this.measure();
  }

  /** Takes a factor and reorders it, in O(m³), so that the levels searched first are the strong ones. */
  sort(factor: Float64Array): this {
    this.scratch.set(factor);
    qrFactor(this.scratch, this.m, this.upper, this.order);
    return this.measure();
  }

  private measure(): this {
    this.power = dot(this.upper, 0, this.upper, 0, this.upper.length);
    this.tie = TIE * TIE * this.power;
    return this;
  }

  /** Whether s + u wins a tie with s: by its smaller size, then by its smaller bit mask. `u` is by level. */
  winsTie(u: Float64Array): boolean {
    let growth = 0;
    let highest = -1;
    let sign = 0;
    for (let level = 0; level < this.m; level++) {
      growth += u[level];
      if (u[level] !== 0 && this.order[level] > highest) {
        highest = this.order[level];
        sign = u[level];
      }
    }
    return (growth || sign) < 0;
  }
}

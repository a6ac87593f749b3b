import { dot } from '../../numeric/dense/products';
import { qrFactor } from '../../numeric/dense/qr';
import { perObject } from '../../numeric/lazy';
import type { Channel } from './channel';

/** Two supports tie when their signals differ by at most this share of ‖A‖_F. */
const TIE = 1e-10;

/** One environment's R, with its columns in the order that suits a search from the last row to the first. */
export class Triangle {
  /** Column-major. Row and column i are called level i. */
  readonly upper: Float64Array;
  /** The predictor at each level. */
  readonly order: Int32Array;
  /** Laid out like `upper`: the length of the part of each column that lies in the rows before each row. */
  readonly spill: Float64Array;
  /** ‖A‖²_F. */
  power = 0;
  /** The squared length up to which ‖Ru‖ counts as 0. */
  tie = 0;
  /** The levels whose own row tells their flip from a tie. */
  rank = 0;
  /** Counts the factors taken, so that tables made from one can tell that they are stale. */
  revision = 0;
  private readonly scratch: Float64Array;

  constructor(readonly m: number) {
    this.upper = new Float64Array(m * m);
    this.order = new Int32Array(m).map((_, level) => level);
    this.spill = new Float64Array(m * m);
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
    const { m, upper, spill } = this;
    this.revision++;
    this.power = 0;
    for (let level = 0; level < m; level++) {
      let squares = 0;
      for (let at = level * m; at <= level * m + level; at++) {
        spill[at] = Math.sqrt(squares);
        squares += upper[at] * upper[at];
      }
      this.power += squares;
    }
    this.tie = TIE * TIE * this.power;
    this.rank = 0;
    for (let at = 0; at < m * m; at += m + 1) if (upper[at] * upper[at] > this.tie) this.rank++;
    return this;
  }

  /** Writes Ru into `signal` and returns its squared length. `u` is by level. */
  multiply(u: Float64Array, signal: Float64Array): number {
    const { m, upper } = this;
    for (let i = 0; i < m; i++) signal[i] = 0;
    for (let level = 0; level < m; level++) {
      const sign = u[level];
      if (sign !== 0) for (let i = 0; i <= level; i++) signal[i] += sign * upper[level * m + i];
    }
    return dot(signal, 0, signal, 0, m);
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

const sorted = perObject(
  (factor: Float64Array): Triangle => new Triangle(Math.round(Math.sqrt(factor.length))).sort(factor),
);

/** A sorted triangle per environment. They are shared: never re-point one. */
export function trianglesOf({ factors }: Channel): readonly Triangle[] {
  return factors.map((factor) => sorted(factor));
}

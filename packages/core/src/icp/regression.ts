import { dot } from '../numeric/dense/products';
import type { Subset } from './sample';

/** A column that loses all but this share of its sum of squares is a combination of those before it. */
const DEPENDENT = 1e-20;

/**
 * Least squares of a target on one subset of predictors after another, by modified Gram–Schmidt.
 * Level d holds the later predictors and the target with the set's first d members projected out, so a set
 * that shares a prefix with the last one costs two column updates on average.
 */
export class Regression {
  /** Level, then column, then entry. The caller fills level 0 and calls `restart`. */
  readonly levels: Float64Array;
  /** Where in `levels` the current residuals start. */
  residualStart = 0;
  /** The residual sum of squares. */
  rss = 0;
  /** The number of independent predictors in the set. */
  rank = 0;
  /** Changes whenever the residuals do. */
  version = 0;
  /** The current set is the first `depth` of them. */
  protected readonly members: Int32Array;
  protected depth = 0;
  private readonly columns: number;
  /** By level and column: the multiple of the level's pivot that was subtracted, and what remained. */
  private readonly multipliers: Float64Array;
  private readonly squares: Float64Array;
  private readonly floors: Float64Array;
  private readonly ranks: Int32Array;
  /** Row d holds the coefficients of member d on the members before it; `solved` rows are current. */
  private readonly inverse: Float64Array;
  private solved = 0;

  constructor(
    private readonly predictors: number,
    private readonly dimension: number,
    readonly maxSize: number,
  ) {
    this.columns = predictors + 1;
    this.levels = new Float64Array((maxSize + 1) * this.columns * dimension);
    this.members = new Int32Array(maxSize);
    this.multipliers = new Float64Array(maxSize * this.columns);
    this.squares = new Float64Array((maxSize + 1) * this.columns);
    this.floors = new Float64Array(this.columns);
    this.ranks = new Int32Array(maxSize + 1);
    this.inverse = new Float64Array(maxSize * maxSize);
  }

  /** A fit to part of the rows measures dependence by the columns' sizes in the `whole`. */
  restart(whole: Regression = this): void {
    const { levels, dimension, squares } = this;
    for (let j = 0; j < this.columns; j++) {
      squares[j] = dot(levels, j * dimension, levels, j * dimension, dimension);
      this.floors[j] = DEPENDENT * whole.squares[j];
    }
    this.solved = 0;
    this.settle(0);
  }

  fit({ members, size }: Subset): void {
    const shared = Math.min(size, this.depth);
    let level = 0;
    while (level < shared && members[level] === this.members[level]) level++;
    if (level === size && size === this.depth) return;
    if (this.solved > level) this.solved = level;
    for (; level < size; level++) this.projectOut(level, members[level]);
    this.settle(size);
  }

  /** Whether the set explains the target up to rounding. */
  get exact(): boolean {
    return this.rss <= this.floors[this.predictors];
  }

  /** Writes the current set's coefficients, in its order. */
  coefficients(out: Float64Array): void {
    this.solve(this.predictors, this.depth, out, 0);
  }

  /** The earlier members that have a part in the fit of the last one on them. */
  sourcesOfLast(): number[] {
    const { members, squares, depth } = this;
    const last = members[depth - 1];
    const shares = new Float64Array(depth);
    this.solve(last, depth - 1, shares, 0);
    return [...members.subarray(0, depth - 1)].filter(
      (j, a) => shares[a] ** 2 * squares[j] > 1e-12 * squares[last],
    );
  }

  /** Writes the diagonal of (XᵀX)⁻¹ for the current set, which must have full rank. */
  inverseDiagonal(out: Float64Array): void {
    const { members, columns, depth, inverse, maxSize } = this;
    for (let d = this.solved; d < depth; d++) this.solve(members[d], d, inverse, d * maxSize);
    this.solved = depth;
    for (let d = 0; d < depth; d++) {
      const weight = 1 / this.squares[d * columns + members[d]];
      for (let a = 0; a < d; a++) out[a] += weight * inverse[d * maxSize + a] * inverse[d * maxSize + a];
      out[d] = weight;
    }
  }

  /** The hat matrix's diagonal, summed over the entries from `start` to before `end`. */
  protected hatSum(start: number, end: number): number {
    const { levels, members, columns, dimension, ranks } = this;
    let total = 0;
    for (let d = 0; d < this.depth; d++) {
      if (ranks[d + 1] === ranks[d]) continue;
      const column = d * columns + members[d];
      const from = column * dimension + start;
      total += dot(levels, from, levels, from, end - start) / this.squares[column];
    }
    return total;
  }

  /** Writes from `offset` the coefficients of a later column on the first `count` members. */
  private solve(column: number, count: number, out: Float64Array, offset: number): void {
    const { members, multipliers, columns } = this;
    for (let a = count - 1; a >= 0; a--) {
      let value = multipliers[a * columns + column];
      for (let b = a + 1; b < count; b++) value -= multipliers[a * columns + members[b]] * out[offset + b];
      out[offset + a] = value;
    }
  }

  private settle(depth: number): void {
    const target = depth * this.columns + this.predictors;
    this.depth = depth;
    this.residualStart = target * this.dimension;
    this.rss = this.squares[target];
    this.rank = this.ranks[depth];
    this.version++;
  }

  private projectOut(level: number, member: number): void {
    const { levels, dimension, columns, squares } = this;
    const base = level * columns;
    const independent = squares[base + member] > this.floors[member];
    const weight = independent ? 1 / squares[base + member] : 0;
    const pivot = (base + member) * dimension;
    this.members[level] = member;
    this.ranks[level + 1] = this.ranks[level] + (independent ? 1 : 0);
    for (let j = level + 1 === this.maxSize ? this.predictors : member + 1; j < columns; j++) {
      const from = (base + j) * dimension;
      const to = from + columns * dimension;
      const multiplier = dot(levels, pivot, levels, from, dimension) * weight;
      let sum = 0;
      for (let i = 0; i < dimension; i++) {
        const value = levels[from + i] - multiplier * levels[pivot + i];
        levels[to + i] = value;
        sum += value * value;
      }
      this.multipliers[base + j] = multiplier;
      squares[base + columns + j] = sum;
    }
  }
}

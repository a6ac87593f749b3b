import { dot } from '../../numeric/dense/products';
import { SPANNED } from './active-set';
import { UnitColumns } from './unit-columns';

/**
 * Gram–Schmidt on a stack of unit columns, seen through inner products with all m of them, which are called scores.
 * A depth-first walk over sets of columns shares the work on their common first members.
 */
export class Projection extends UnitColumns {
  /** By depth: the column that entered there, and the scores of the axis that it added. */
  readonly members: number[] = [];
  readonly axes: Float64Array[] = [];
  /** By depth: each column's squared length, less its part in the span of the members before. */
  readonly lefts: Float64Array[] = [new Float64Array(this.m).fill(1)];
  private readonly basis: Float64Array[] = [];

  /** Makes column `j` the member at `depth`. If those before span it, its axis is 0, and the result is false. */
  enter(depth: number, j: number): boolean {
    const { m, gram, axes, lefts } = this;
    axes[depth] ??= new Float64Array(m);
    lefts[depth + 1] ??= new Float64Array(m);
    const axis = axes[depth];
    const [before, after] = [lefts[depth], lefts[depth + 1]];
    const column = gram.require(j);
    const { entries } = gram;
    this.members[depth] = j;
    for (let i = 0; i < m; i++) axis[i] = entries[column + i];
    for (let d = 0; d < depth; d++) {
      const earlier = axes[d];
      const along = earlier[j];
      for (let i = 0; i < m; i++) axis[i] -= along * earlier[i];
    }
    const scale = axis[j] > SPANNED ? 1 / Math.sqrt(axis[j]) : 0;
    for (let i = 0; i < m; i++) {
      axis[i] *= scale;
      after[i] = before[i] - axis[i] * axis[i];
    }
    return scale > 0;
  }

  /** Takes the axis at `depth` out of a vector that has no part along those before. Returns the part taken. */
  remove(depth: number, scores: Float64Array, out: Float64Array): number {
    const axis = this.axes[depth];
    const j = this.members[depth];
    const along = scores[j] / (axis[j] || Infinity);
    for (let i = 0; i < axis.length; i++) out[i] = scores[i] - along * axis[i];
    return along;
  }

  /** Writes the scores of `noise`, or of no vector, plus the `chosen` columns at their lengths before. */
  score(chosen: readonly number[], noise: Float64Array | undefined, out: Float64Array): void {
    const { m, gram, norms } = this;
    const { entries } = gram;
    if (noise) gram.correlate(noise, out);
    else out.fill(0);
    for (const j of chosen) {
      const column = gram.require(j);
      for (let i = 0; i < m; i++) out[i] += norms[j] * entries[column + i];
    }
  }

  /** Adds a multiple of column `j` to a vector of m coordinates. */
  addColumn(j: number, multiple: number, vector: Float64Array): void {
    const { m, factor } = this;
    for (let i = 0; i <= j; i++) vector[i] += multiple * factor[j * m + i];
  }

  /** Takes the span of some independent columns out of such a vector. */
  clear(spanning: readonly number[], vector: Float64Array): void {
    const { m, basis } = this;
    for (let depth = 0; depth < spanning.length; depth++) {
      basis[depth] ??= new Float64Array(m);
      this.addColumn(spanning[depth], 1, basis[depth].fill(0));
      for (let d = 0; d < depth; d++) reject(basis[d], basis[depth]);
      reject(basis[depth], vector);
    }
  }
}

function reject(direction: Float64Array, vector: Float64Array): void {
  const { length } = vector;
  const along = dot(direction, 0, vector, 0, length) / dot(direction, 0, direction, 0, length);
  for (let i = 0; i < length; i++) vector[i] -= along * direction[i];
}

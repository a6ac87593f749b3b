import { inverseColumn, solveTransposed } from '../../../numeric/dense/cholesky';
import { LASSO_TIE } from '../lasso';
import { Projection } from '../projection';
import type { Split } from '../split';
import { chanceOf, coherence, type HalfSpaces } from './half-spaces';

/**
 * The conditions for the truth's signs to be optimal, on unit columns. The first slacks are the causes' coefficients.
 * The others, by non-cause and sign, are the penalty less its inner product with the residual.
 */
export class LassoHalfSpaces implements HalfSpaces {
  private readonly projection: Projection;
  private readonly scores: Float64Array;
  private readonly vector: Float64Array;
  /** The Cholesky factor of the causes' Gram matrix. */
  private readonly lower: Float64Array;

  constructor(
    private readonly m: number,
    factor: Float64Array,
    private readonly penalty: number,
  ) {
    this.projection = new Projection(m).load(factor);
    this.scores = new Float64Array(m);
    this.vector = new Float64Array(m);
    this.lower = new Float64Array(m * m);
  }

  count(size: number): number {
    return 2 * this.m - size;
  }

  measure(split: Split, slacks: Float64Array, variances: Float64Array): boolean {
    const { vector, lower } = this;
    const size = split.causes.length;
    this.scores.fill(0);
    if (!this.fit(split, slacks)) return false;
    for (let a = 0; a < size; a++) variances[a] = inverseColumn(lower, size, a, vector);
    const lefts = this.projection.lefts[size];
    for (let i = 0, at = size; i < split.others.length; i++, at += 2)
      variances[at] = variances[at + 1] = lefts[split.others[i]];
    return true;
  }

  evaluate(split: Split, noise: Float64Array, slacks: Float64Array): void {
    this.projection.gram.correlate(noise, this.scores);
    this.fit(split, slacks);
  }

  direction({ causes, others }: Split, h: number, out: Float64Array): void {
    const { projection } = this;
    const past = h - causes.length;
    if (past < 0) projection.addColumn(causes[h], -1, out);
    else projection.addColumn(others[past >> 1], 1 - 2 * (past & 1), out);
    projection.clear(past < 0 ? causes.toSpliced(h, 1) : causes, out);
  }

  /** With a coherence μ, no row of the inverse of the causes' Gram matrix has an absolute sum above 1/(1 − μ). */
  worstUnion(k: number | undefined, sigma: number): number {
    const { m, projection, penalty } = this;
    const mu = coherence(projection, k ?? m);
    const growth = 1 / (1 - mu);
    const chance = (edge: number): number => chanceOf(edge, sigma);
    const weakest = projection.norms.toSorted().subarray(0, k);
    return weakest.reduce(
      (union, norm) => union + chance((norm - penalty * growth) / Math.sqrt(growth)),
      2 * (m - (k ?? 0)) * chance(penalty * (1 - LASSO_TIE - mu * growth)),
    );
  }

  /** Turns the noise's scores into the residual's, and writes the slacks. */
  private fit({ causes, others }: Split, slacks: Float64Array): boolean {
    const { projection, scores, vector, lower, penalty } = this;
    const size = causes.length;
    for (const j of causes) scores[j] -= penalty;
    for (let a = 0; a < size; a++) {
      if (!projection.enter(a, causes[a])) return false;
      vector[a] = projection.remove(a, scores, scores);
      for (let b = 0; b <= a; b++) lower[a * size + b] = projection.axes[b][causes[a]];
    }
    solveTransposed(lower, size, vector);
    for (let a = 0; a < size; a++) slacks[a] = projection.norms[causes[a]] + vector[a];
    for (let i = 0, at = size; i < others.length; i++, at += 2) {
      slacks[at] = (1 - LASSO_TIE) * penalty - scores[others[i]];
      slacks[at + 1] = (1 - LASSO_TIE) * penalty + scores[others[i]];
    }
    return true;
  }
}

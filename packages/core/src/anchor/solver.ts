import { cholesky, solveTransposed, whiten } from '../numeric/dense/cholesky';
import { SymmetricEigen } from '../numeric/dense/eigen';
import { LuFactors } from '../numeric/dense/lu';
import { dot, rowProducts } from '../numeric/dense/products';
import { transposeInPlace } from '../numeric/dense/square';

export const ANCHOR_METHODS = ['ols', 'ar', 'par', 'xpar', 'tar', 'ptar', 'xptar'] as const;
export type AnchorMethod = (typeof ANCHOR_METHODS)[number];

export const isTargeted = (method: AnchorMethod): boolean => method.endsWith('tar');
export const isCross = (method: AnchorMethod): boolean => method.startsWith('x');
export const usesProxies = (method: AnchorMethod): boolean => method.includes('p');

/** The anticipated mean μ* and row-major covariance Σ* of T, about the same origin as the moments. */
export interface TargetMoments {
  mean: Float64Array;
  covariance: Float64Array;
}

/**
 * Finds the stationary point of wᵀ(S_UU + λK)w over w = (−c, 1), where U = (X, Y), without allocating. T is the
 * anchors or the first proxies, q wide, and Z the second proxies of cross methods. Matrices are row-major.
 *
 * It works on the Cholesky factor R of the moments of (Z, T, U), which is what a simulation draws. Let P and J be
 * the first q columns of U's and T's rows, and Q and N the next q. Then K is
 * - PPᵀ for ar and par;
 * - PPᵀ + PGQᵀ + QGᵀPᵀ with G = J⁻¹N/2 for xpar;
 * - PGPᵀ with G = J⁻¹(Σ* − S_TT)J⁻ᵀ for targeted methods, which take λ = 1 and the offset wᵀPJ⁻¹μ*.
 */
export class AnchorSolver {
  /** The order of R. */
  readonly size: number;
  readonly root: Float64Array;
  /** w, so that wᵀU is the residual. */
  readonly weights: Float64Array;
  /** α, which targeted methods add to every prediction. */
  offset = 0;
  /** The objective at w. */
  loss = 0;
  private readonly q: number;
  /** Where U starts in R. */
  private readonly lead: number;
  /** U's rows of R, so that S_UU = rows·rowsᵀ, and those for which S_UU + λK = rows·tiltedᵀ. */
  private readonly rows: Float64Array;
  private readonly tilted: Float64Array;
  /** The lower triangle of S_UU + λK. */
  private readonly system: Float64Array;
  private readonly G: Float64Array;
  /** J⁻¹μ*. */
  private readonly targetShift: Float64Array;
  private readonly J: LuFactors;
  /** The factors of `system`: Cholesky's, or where it has none, those of its part for X. */
  private readonly square: Float64Array;
  private readonly indefinite: LuFactors;

  /** `p` predictors; `width` columns in T. */
  constructor(
    method: AnchorMethod,
    private readonly p: number,
    width: number,
    private readonly target?: TargetMoments,
  ) {
    const q = method === 'ols' ? 0 : width;
    this.q = q;
    this.lead = isCross(method) ? 2 * q : q;
    this.size = this.lead + p + 1;
    this.root = new Float64Array(this.size ** 2);
    this.weights = new Float64Array(p + 1);
    this.rows = this.root.subarray(this.lead * this.size);
    this.tilted = new Float64Array(this.rows.length);
    this.system = new Float64Array((p + 1) ** 2);
    this.G = new Float64Array(q * q);
    this.targetShift = new Float64Array(q);
    this.J = new LuFactors(q);
    this.square = new Float64Array((p + 1) ** 2);
    this.indefinite = new LuFactors(p);
  }

  /** Sets R from the moments of (X, Y, T, Z), in that order. */
  load(moments: Float64Array): void {
    const { size, lead, q, root } = this;
    const place = (i: number): number => (i >= lead ? i - lead : size - lead + ((i + q) % lead));
    for (let i = 0; i < size; i++) {
      for (let j = 0; j <= i; j++) root[i * size + j] = moments[place(i) * size + place(j)];
    }
    cholesky(root, size, root, 1e-15);
  }

  /** Adds to `tilted` what makes λK. False if S_TT or S_ZT is singular. */
  private penalise(lambda: number): boolean {
    const { size, lead, q, root, rows, tilted } = this;
    for (let a = 0; a < q; a++) if (root[a * size + a] === 0) return false;
    if (this.target !== undefined) return this.penaliseTargeted(this.target);
    if (lead > q) return this.penaliseCross(lambda);
    for (let row = 0; row < rows.length; row += size) {
      for (let at = row; at < row + q; at++) tilted[at] += lambda * rows[at];
    }
    return true;
  }

  private penaliseCross(lambda: number): boolean {
    const { size, q, root, rows, tilted, G } = this;
    for (let a = 0; a < q; a++) for (let b = 0; b < q; b++) G[a * q + b] = root[(q + a) * size + q + b] / 2;
    if (!this.factorJ()) return false;
    this.J.solve(G, q);
    // Two rows at a time share the reading of G. An odd last row is its own partner.
    for (let row0 = 0, last = rows.length - size; row0 <= last; row0 += 2 * size) {
      const row1 = Math.min(row0 + size, last);
      for (let a = 0; a < q; a++) {
        let onP0 = rows[row0 + a];
        let onP1 = rows[row1 + a];
        let onQ0 = 0;
        let onQ1 = 0;
        for (let b = 0, across = a * q, down = a; b < q; b++, down = (down + q) | 0) {
          const entry = G[(across + b) | 0];
          const mirrored = G[down];
          onP0 += entry * rows[(row0 + q + b) | 0];
          onP1 += entry * rows[(row1 + q + b) | 0];
          onQ0 += mirrored * rows[(row0 + b) | 0];
          onQ1 += mirrored * rows[(row1 + b) | 0];
        }
        tilted[row0 + a] += lambda * onP0;
        tilted[row0 + q + a] += lambda * onQ0;
        if (row1 === row0) continue;
        tilted[row1 + a] += lambda * onP1;
        tilted[row1 + q + a] += lambda * onQ1;
      }
    }
    return true;
  }

  private penaliseTargeted({ mean, covariance }: TargetMoments): boolean {
    const { size, lead, q, root, rows, tilted, G, J, targetShift } = this;
    const first = (lead - q) * size;
    for (let a = 0; a < q; a++) {
      targetShift[a] = mean[a];
      for (let b = 0; b < q; b++) {
        let change = covariance[a * q + b];
        for (let k = 0; k < lead; k++) change -= root[first + a * size + k] * root[first + b * size + k];
        G[a * q + b] = change;
      }
    }
    if (!this.factorJ()) return false;
    J.solve(targetShift);
    J.solve(G, q);
    transposeInPlace(G, q);
    J.solve(G, q);
    for (let row = 0; row < rows.length; row += size) {
      for (let a = 0; a < q; a++) tilted[row + a] += dot(G, a * q, rows, row, q);
    }
    return true;
  }

  private factorJ(): boolean {
    const { size, lead, q, root, J } = this;
    for (let a = 0; a < q; a++)
      for (let b = 0; b < q; b++) J.entries[a * q + b] = root[(lead - q + a) * size + b];
    return J.factor();
  }

  /** Finds the loss's stationary point for what `root` holds. It is the minimum only if the loss is `convex`. */
  solve(lambda: number): 'convex' | 'not convex' | 'singular' {
    const { p, size, rows, tilted, system, square, weights, targetShift } = this;
    const m = p + 1;
    tilted.set(rows);
    if (!this.penalise(lambda)) return 'singular';
    rowProducts(rows, tilted, m, size, 'lower, lower', system);
    const dependent = cholesky(system, m, square, 1e-15);
    const convex = dependent < 0 || dependent === p;
    if (convex) {
      // Y's pivot, the root of the loss, would only scale w.
      square[m * m - 1] = 1;
      for (let u = 0; u < m; u++) weights[u] = u < p ? 0 : 1;
      solveTransposed(square, m, weights);
    } else if (!this.solveIndefinite()) return 'singular';
    let loss = 0;
    let offset = 0;
    for (let u = 0; u < m; u++) {
      loss += system[p * m + u] * weights[u];
      if (this.target === undefined) continue;
      for (let a = 0; a < targetShift.length; a++) offset += weights[u] * rows[u * size + a] * targetShift[a];
    }
    this.loss = loss;
    this.offset = offset;
    return convex ? 'convex' : 'not convex';
  }

  private solveIndefinite(): boolean {
    const { p, system, indefinite, weights } = this;
    const { entries } = indefinite;
    for (let u = 0; u < p; u++) {
      for (let v = 0; v <= u; v++) entries[u * p + v] = entries[v * p + u] = system[u * (p + 1) + v];
      weights[u] = -system[p * (p + 1) + u];
    }
    weights[p] = 1;
    if (!indefinite.factor()) return false;
    indefinite.solve(weights);
    return true;
  }

  /**
   * After a `convex` solution, the least of the predictors' pivots as a share of the terms it is the difference of.
   * Near 1e-16, the loss is flat in some direction and only rounding chose the solution.
   */
  leastRelativePivot(): number {
    const { p, size, rows, system, square } = this;
    let least = 1;
    for (let u = 0; u < p; u++) {
      const moment = dot(rows, u * size, rows, u * size, size);
      least = Math.min(least, square[u * (p + 2)] ** 2 / Math.max(moment, system[u * (p + 2)]));
    }
    return least;
  }

  /** c. */
  coefficients(): number[] {
    return Array.from(this.weights.subarray(0, this.p), (weight) => 0 - weight);
  }

  /** The λ past which the loss has no minimum: −1/e for the least eigenvalue e of S_XX⁻¹K_XX, if negative. */
  lambdaLimit(): number {
    const { p, size, rows, tilted } = this;
    const [lower, penalty] = [new Float64Array(p * p), new Float64Array(p * p)];
    rowProducts(rows, rows, p, size, 'lower, lower', lower);
    cholesky(lower, p, lower, 0);
    tilted.fill(0);
    this.penalise(1);
    rowProducts(rows, tilted, p, size, 'lower, lower', penalty);
    for (let u = 0; u < p; u++) for (let v = 0; v < u; v++) penalty[v * p + u] = penalty[u * p + v];
    whiten(penalty, p, lower, lower);
    const values = new SymmetricEigen(p).decompose(penalty);
    const least = Math.min(...values);
    // K has rank 2q at most, and its zero eigenvalues come out as rounding error of either sign.
    return least < -1e-13 * Math.max(...values) ? -1 / least : Infinity;
  }
}

import { cholesky, solveLower, solveTransposed } from '../numeric/cholesky';
import { SymmetricEigen } from '../numeric/eigen';
import { solveLinear } from '../numeric/linear-solve';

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
 * Solves (S_XX + λK(X,X))c = S_XY + λK(X,Y) without allocating. The moment matrix S is row-major, over the
 * predictors X, then Y, then T (the anchors or the first proxies), then for cross methods the second proxies Z.
 * With k(U) = S_TT⁻¹S_TU, or S_ZT⁻¹S_ZU for cross methods, K(U,V) is the symmetric part of S_UT·k(V), and for
 * targeted methods k(U)ᵀ(Σ* − S_TT)k(V), with λ = 1.
 */
export class AnchorSolver {
  /** The order of S. */
  readonly size: number;
  readonly coefficients: Float64Array;
  /** α, which targeted methods add to every prediction. */
  offset = 0;
  /** The width of T. */
  private readonly q: number;
  /** Where the columns that k regresses on start in S. */
  private readonly instruments: number;
  /** q × (p + 1). */
  private readonly k: Float64Array;
  private readonly left: Float64Array;
  /** K over X and Y; only the lower triangle. */
  private readonly penalty: Float64Array;
  private readonly square: Float64Array;
  private readonly system: Float64Array;
  private moments: Float64Array = new Float64Array(0);

  /** `p` predictors; `width` columns in T. */
  constructor(
    method: AnchorMethod,
    private readonly p: number,
    width: number,
    private readonly target?: TargetMoments,
  ) {
    const q = method === 'ols' ? 0 : width;
    this.q = q;
    this.size = p + 1 + (isCross(method) ? 2 * q : q);
    this.coefficients = new Float64Array(p);
    this.k = new Float64Array(q * (p + 1));
    this.left = new Float64Array(q * (p + 1));
    this.penalty = new Float64Array((p + 1) ** 2);
    this.square = new Float64Array(q * q);
    this.system = new Float64Array(p * p);
    this.instruments = p + 1 + (isCross(method) ? q : 0);
  }

  /** Takes S and forms the penalty, which serves every λ. False if S_TT or S_ZT is singular. */
  load(moments: Float64Array): boolean {
    const { p, q, size, k, left, square, penalty, instruments, target } = this;
    const m = p + 1;
    this.moments = moments;
    for (let a = 0; a < q; a++) {
      const row = (instruments + a) * size;
      for (let u = 0; u < m; u++) k[a * m + u] = moments[row + u];
      for (let b = 0; b < q; b++) square[a * q + b] = moments[row + m + b];
    }
    if (!solveLinear(square, q, k, m)) return false;
    for (let a = 0; a < q; a++) {
      const row = (m + a) * size;
      for (let u = 0; u < m; u++) {
        let sum = target === undefined ? moments[row + u] : 0;
        for (let b = 0; target !== undefined && b < q; b++) {
          sum += (target.covariance[a * q + b] - moments[row + m + b]) * k[b * m + u];
        }
        left[a * m + u] = sum;
      }
    }
    for (let u = 0; u < m; u++) {
      for (let v = 0; v <= u; v++) {
        let sum = 0;
        for (let a = 0; a < q; a++) sum += left[a * m + u] * k[a * m + v] + left[a * m + v] * k[a * m + u];
        penalty[u * m + v] = sum / 2;
      }
    }
    return true;
  }

  /** Finds the loss's stationary point. It is the minimum only if the loss is `convex`. */
  solve(lambda: number): 'convex' | 'not convex' | 'singular' {
    const { p, system, coefficients } = this;
    this.setSystem(lambda);
    const convex = cholesky(system, p, system, 1e-15) < 0;
    if (convex) {
      solveLower(system, p, coefficients);
      solveTransposed(system, p, coefficients);
    } else {
      this.setSystem(lambda);
      if (!solveLinear(system, p, coefficients, 1)) return 'singular';
    }
    this.offset = 0;
    for (let a = 0; this.target !== undefined && a < this.q; a++) {
      let response = this.k[a * (p + 1) + p];
      for (let u = 0; u < p; u++) response -= this.k[a * (p + 1) + u] * coefficients[u];
      this.offset += response * this.target.mean[a];
    }
    return convex ? 'convex' : 'not convex';
  }

  /** S_rr + λK(r,r) for the last solution's residual r = Y − cᵀX. */
  loss(lambda: number): number {
    const { p, size, moments, penalty, coefficients } = this;
    let loss = moments[p * size + p] + lambda * penalty[p * (p + 1) + p];
    for (let u = 0; u < p; u++) {
      loss -= coefficients[u] * (moments[p * size + u] + lambda * penalty[p * (p + 1) + u]);
    }
    return loss;
  }

  /** The λ past which the loss has no minimum: −1/e for the least eigenvalue e of S_XX⁻¹K(X,X), if negative. */
  lambdaLimit(): number {
    const { p, penalty } = this;
    this.setSystem(0);
    const lower = this.system;
    cholesky(lower, p, lower, 0);
    const at = (u: number, v: number): number => penalty[Math.max(u, v) * (p + 1) + Math.min(u, v)];
    const half = lower.map((_, i) => at(Math.floor(i / p), i % p));
    for (let u = 0; u < p; u++) solveLower(lower, p, half, u * p);
    const whitened = half.map((_, i) => half[(i % p) * p + Math.floor(i / p)]);
    for (let u = 0; u < p; u++) solveLower(lower, p, whitened, u * p);
    const values = new SymmetricEigen(p).decompose(whitened);
    const least = Math.min(...values);
    // K has rank 2q at most, and its zero eigenvalues come out as rounding error of either sign.
    return least < -1e-13 * Math.max(...values) ? -1 / least : Infinity;
  }

  private setSystem(lambda: number): void {
    const { p, size, moments, penalty, system, coefficients } = this;
    for (let u = 0; u < p; u++) {
      for (let v = 0; v <= u; v++) {
        const entry = moments[u * size + v] + lambda * penalty[u * (p + 1) + v];
        system[u * p + v] = entry;
        system[v * p + u] = entry;
      }
      coefficients[u] = moments[p * size + u] + lambda * penalty[p * (p + 1) + u];
    }
  }
}

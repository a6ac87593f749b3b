import { IntractableError } from '../errors';
import type { Support } from './support';
import type { Triangle } from './triangle';

export const DEFAULT_MAX_NODES = 3e7;

/** Rivals this close to the radius, as a share of it, are judged one by one. */
const MARGIN = 1e-9;

/**
 * Looks for supports s + u that a minimum-distance decoder prefers to the true one, s: those with
 * ‖z − Ru‖ < ‖z‖ for the noise z. Each uᵢ is 0 or dᵢ = 1 − 2sᵢ.
 */
export class RivalSearch {
  private nodes = 0;
  private readonly flips: Int32Array;
  private readonly u: Float64Array;
  private readonly z: Float64Array;
  private radius = 0;
  private limit = 0;

  /** With `sameSize`, only supports as large as s compete. */
  constructor(
    readonly triangle: Triangle,
    private readonly support: Support,
    private readonly sameSize: boolean,
    private readonly maxNodes: number,
  ) {
    this.flips = new Int32Array(triangle.m);
    this.u = new Float64Array(triangle.m);
    this.z = new Float64Array(triangle.m);
  }

  /** Whether the decoder errs when the noise is `sigma` times the m standard normals from `at` on. */
  errs(normals: Float64Array, at: number, sigma: number): boolean {
    const { m, tie } = this.triangle;
    this.nodes = 0;
    this.radius = 0;
    this.u.fill(0);
    for (let level = 0; level < m; level++) {
      this.z[level] = sigma * normals[at + level];
      this.radius += this.z[level] ** 2;
      this.limit = this.radius * (1 + MARGIN) + tie / MARGIN;
      if (this.flip(level, 0, this.z[level], 0, 0)) return true;
    }
    return false;
  }

  private flip(top: number, depth: number, residual: number, before: number, growth: number): boolean {
    const { m, upper, order } = this.triangle;
    const { flips, u, z } = this;
    const d = 1 - 2 * this.support.bit(order[top]);
    let cost = before + (residual - d * upper[top * m + top]) ** 2;
    flips[depth] = top;
    u[top] = d;
    for (let level = top - 1; cost < this.limit; level--) {
      if (this.sameSize && Math.abs(growth + d) > level + 1) break;
      if (level < 0) {
        if (cost < this.radius * 2 - this.limit || this.winsNarrowly()) return true;
        break;
      }
      if (++this.nodes > this.maxNodes) throw new IntractableError('the search passed max_nodes');
      let left = z[level];
      for (let i = 0; i <= depth; i++) left -= u[flips[i]] * upper[flips[i] * m + level];
      if (this.flip(level, depth + 1, left, cost, growth + d)) return true;
      cost += left * left;
    }
    u[top] = 0;
    return false;
  }

  private winsNarrowly(): boolean {
    const { m, upper, tie } = this.triangle;
    let length = 0;
    let along = 0;
    for (let i = 0; i <= this.flips[0]; i++) {
      let entry = 0;
      for (let j = i; j < m; j++) entry += upper[j * m + i] * this.u[j];
      length += entry * entry;
      along += entry * this.z[i];
    }
    return length <= tie ? this.triangle.winsTie(this.u) : length < 2 * along;
  }
}

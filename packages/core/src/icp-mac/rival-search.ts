import { IntractableError } from '../errors';
import { dot } from '../numeric/qr';
import type { Support } from './support';
import type { Triangle } from './triangle';

export const DEFAULT_MAX_NODES = 3e7;

/** Rivals this close to the radius, as a share of it, are judged one by one, because they may be ties. */
const MARGIN = 1e-9;

/** The scan is tuned for, but correct at any, ‖column‖²/σ². Near this one, errors are common and searches long. */
const TYPICAL_SNR = 28;

/**
 * Finds the supports s + u that a minimum-distance decoder prefers to the true one, s: those with
 * ‖z − Ru‖² < ‖z‖² for the noise z. Each uᵢ is 0 or dᵢ = 1 − 2sᵢ, which is called flipping level i.
 *
 * Callers give the noise as xᵢ = dᵢzᵢ, which has the same distribution, so that most trials never read s.
 *
 * The scan takes each level in turn, from the first, as the highest one flipped. By then it has solved the
 * problem of the levels before it, whose least cost is some b². Flips that move those rows by a length w
 * leave them a cost of at least (b − w)², and that floor prunes both the scan and the branches.
 */
export class RivalSearch {
  /** By level: `offset`, `slope` and `share`. Flipping it can win only if offset − slope·x < share·‖noise before it‖². */
  private readonly gates: Float64Array;
  private revision = 0;
  /** By level: the noise's squared length before it, and what the best rival before it saves of that. */
  private readonly radii: Float64Array;
  private readonly savings: Float64Array;
  /** By level, for `sameSize`: the members of s before it. */
  private readonly members: Int32Array;
  /** By depth: the level flipped, its dᵢ, and the cost had it not been flipped. */
  private readonly flips: Int32Array;
  private readonly signs: Float64Array;
  private readonly unflipped: Float64Array;
  private readonly u: Float64Array;
  private readonly signal: Float64Array;
  private sigma = 0.5;
  private saving = 0.5;
  private nodes = 0.5;

  /** With `sameSize`, only supports as large as s compete. */
  constructor(
    readonly triangle: Triangle,
    private readonly support: Support,
    private readonly sameSize: boolean,
    private readonly maxNodes: number,
  ) {
    const { m } = triangle;
    this.gates = new Float64Array(3 * m);
    this.radii = new Float64Array(m);
    this.savings = new Float64Array(m);
    this.members = new Int32Array(m + 1);
    this.flips = new Int32Array(m);
    this.signs = new Float64Array(m);
    this.unflipped = new Float64Array(m);
    this.u = new Float64Array(m);
    this.signal = new Float64Array(m);
  }

  /** Whether the decoder errs when the noise is `sigma` times the m standard normals from `at` on. */
  errs(normals: Float64Array, at: number, sigma: number): boolean {
    return this.count(normals, at, sigma, true) > 0;
  }

  /** How many rivals beat s; with `firstOnly`, at most 1. */
  count(normals: Float64Array, at: number, sigma: number, firstOnly: boolean): number {
    if (this.revision !== this.triangle.revision) this.setGates();
    const { gates, radii } = this;
    const m = radii.length;
    let winners = 0;
    let known = 0;
    let radius = 0;
    let saving = 0;
    for (let level = 0; level < m; level++) {
      const x = sigma * normals[at + level];
      radii[level] = radius;
      if (gates[3 * level] - gates[3 * level + 1] * x < gates[3 * level + 2] * radius + saving) {
        this.sigma = sigma;
        winners += this.branch(normals, at, level, known, firstOnly);
        if (firstOnly && winners > 0) break;
        known = level + 1;
        saving = this.saving;
      }
      radius += x * x;
    }
    return winners;
  }

  /** For any share α in (0, 1], the floor (b − w)² is at least (1 − α)b² − (1/α − 1)w², which needs no root. */
  private setGates(): void {
    const { m, upper, spill, tie, revision } = this.triangle;
    for (let level = 0; level < m; level++) {
      const r = upper[level * m + level];
      const w = spill[level * m + level];
      const typical = Math.sqrt((level * (r * r + w * w)) / TYPICAL_SNR);
      const share = this.sameSize || w >= typical ? 1 : Math.max(w / typical, MARGIN);
      this.gates[3 * level] = r * r <= tie ? -Infinity : r * r - (1 / share - 1) * w * w;
      this.gates[3 * level + 1] = 2 * r;
      this.gates[3 * level + 2] = share;
    }
    this.revision = revision;
  }

  /** Brings the tables by level up to `top`. Those before `known` are already filled for this noise. */
  private catchUp(top: number, known: number): void {
    if (known === 0) this.nodes = this.saving = 0;
    const { savings, members, saving } = this;
    for (let level = known; level <= top; level++) savings[level] = saving;
    if (!this.sameSize) return;
    for (let level = known; level <= top; level++)
      members[level + 1] = members[level] + this.support.bit(this.triangle.order[level]);
  }

  /** Counts, depth first, the winners whose highest flip is `top`. */
  private branch(normals: Float64Array, at: number, top: number, known: number, firstOnly: boolean): number {
    this.catchUp(top, known);
    const { flips, signs, unflipped, radii, members, support, sameSize, sigma, maxNodes } = this;
    const { m, upper, order, tie } = this.triangle;
    const x = sigma * normals[at + top];
    const radius = radii[top] + x * x;
    const margin = radius * MARGIN + tie / MARGIN;
    const limit = radius + margin;
    let nodes = this.nodes;
    let winners = 0;
    let depth = 1;
    let growth = 1 - 2 * support.bit(order[top]);
    let cost = (x - upper[top * m + top]) * (x - upper[top * m + top]);
    flips[0] = top;
    signs[0] = growth;
    for (let level = top - 1; ; level--) {
      const alive =
        cost < limit &&
        (!sameSize || (growth <= members[level + 1] && -growth <= level + 1 - members[level + 1]));
      if (alive && level >= 0) {
        if (++nodes > maxNodes) throw overBudget(maxNodes);
        let pull = 0;
        for (let i = 0; i < depth; i++) pull += signs[i] * upper[flips[i] * m + level];
        const d = 1 - 2 * support.bit(order[level]);
        const left = sigma * normals[at + level] - d * pull;
        const miss = left - upper[level * m + level];
        const flipped = cost + miss * miss;
        cost += left * left;
        if (flipped < limit) {
          flips[depth] = level;
          if (sameSize || flipped + this.floor(depth) < limit) {
            signs[depth] = d;
            unflipped[depth++] = cost;
            growth += d;
            cost = flipped;
          }
        }
        continue;
      }
      if (alive && (cost < radius - margin || this.winsNarrowly(normals, at, depth))) {
        if (firstOnly) return 1;
        winners++;
        if (radius - cost > this.saving && !sameSize) this.saving = radius - cost;
      }
      if (--depth === 0) break;
      level = flips[depth];
      growth -= signs[depth] | 0;
      cost = unflipped[depth];
    }
    this.nodes = nodes;
    return winners;
  }

  /** The least that the levels before `flips[last]` can cost. */
  private floor(last: number): number {
    const { flips } = this;
    const { m, spill } = this.triangle;
    const level = flips[last];
    let moved = 0;
    for (let i = 0; i <= last; i++) moved += spill[flips[i] * m + level];
    const least = this.radii[level] - this.savings[level];
    if (least <= moved * moved) return 0;
    const gap = Math.sqrt(least) - moved;
    return gap * gap;
  }

  private winsNarrowly(normals: Float64Array, at: number, depth: number): boolean {
    const { triangle, u, signal } = this;
    u.fill(0);
    for (let i = 0; i < depth; i++) u[this.flips[i]] = this.signs[i];
    const squared = triangle.multiply(u, signal);
    if (squared <= triangle.tie) return triangle.winsTie(u);
    for (let level = 0; level < triangle.m; level++)
      signal[level] *= 1 - 2 * this.support.bit(triangle.order[level]);
    return squared < 2 * this.sigma * dot(signal, 0, normals, at, triangle.m);
  }
}

function overBudget(maxNodes: number): IntractableError {
  return new IntractableError(
    `one decode took more than max_nodes = ${maxNodes} search steps: too many supports fit about equally ` +
      'well. Lower m or sigma2, raise n or power, or raise max_nodes and expect a long run.',
  );
}

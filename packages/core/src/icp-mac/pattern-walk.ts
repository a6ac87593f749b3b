import type { Triangle } from './triangle';

/**
 * Walks the tree of error patterns u ∈ {−1, 0, 1}^m from the last level to the first. Of u and −u it visits
 * the one whose highest flip is +1. A node has decided its own level and those after it.
 */
export abstract class PatternWalk {
  nodes = 0;
  /** The levels flipped so far, highest first, and their signs. */
  protected readonly flips: Int32Array;
  protected readonly signs: Int32Array;
  /** How many of them are +1, and how many −1. */
  protected added = 0;
  protected removed = 0;
  /** By level: the squared length of the rows of Ru from there on, for the node being visited. */
  protected readonly costs: Float64Array;

  /** With `balanced`, only patterns that sum to 0 count. */
  constructor(
    m: number,
    private readonly balanced: boolean,
  ) {
    this.flips = new Int32Array(m);
    this.signs = new Int32Array(m);
    this.costs = new Float64Array(m);
  }

  /** Returns whether to go below this node. At level 0 the pattern is whole. */
  protected abstract visit(level: number): boolean;

  protected walk(triangle: Triangle): void {
    const { m, upper } = triangle;
    for (let top = 0; top < m; top++) {
      this.costs[top] = upper[top * m + top] ** 2;
      this.flip(triangle, top, 1);
    }
  }

  private flip(triangle: Triangle, level: number, sign: number): void {
    const { added, removed } = this;
    this.flips[added + removed] = level;
    this.signs[added + removed] = sign;
    if (sign > 0) this.added++;
    else this.removed++;
    this.descend(triangle, level);
    this.added = added;
    this.removed = removed;
  }

  private descend(triangle: Triangle, level: number): void {
    const { flips, signs, costs, added, removed } = this;
    if (this.balanced && Math.abs(added - removed) > level) return;
    this.nodes++;
    if (!this.visit(level) || level === 0) return;
    const { m, upper } = triangle;
    const next = level - 1;
    const r = upper[next * m + next];
    let pull = 0;
    for (let i = 0; i < added + removed; i++) pull += signs[i] * upper[flips[i] * m + next];
    costs[next] = costs[level] + pull * pull;
    this.descend(triangle, next);
    costs[next] = costs[level] + (pull - r) * (pull - r);
    this.flip(triangle, next, -1);
    costs[next] = costs[level] + (pull + r) * (pull + r);
    this.flip(triangle, next, 1);
  }

  /** Writes the flips so far into `u`, by level. */
  protected spell(u: Float64Array): Float64Array {
    u.fill(0);
    for (let i = 0; i < this.added + this.removed; i++) u[this.flips[i]] = this.signs[i];
    return u;
  }
}

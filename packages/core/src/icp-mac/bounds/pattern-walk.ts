import type { Triangle } from '../model/triangle';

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
    this.costs = new Float64Array(m + 1);
  }

  /** Returns whether to go below this node. At level 0 the pattern is whole. */
  protected abstract visit(level: number): boolean;

  protected walk({ m, upper }: Triangle): void {
    const { flips, signs, costs } = this;
    // By level: the entry of u being tried, in the order 0, −1, +1, and how far the flips after it move its row.
    const entries = new Int32Array(m);
    const pulls = new Float64Array(m);
    for (let top = 0; top < m; top++) {
      costs[top + 1] = pulls[top] = 0;
      entries[top] = 1;
      for (let level = top; ; ) {
        const entry = entries[level];
        if (entry !== 0) {
          flips[this.added + this.removed] = level;
          signs[this.added + this.removed] = entry;
          if (entry > 0) this.added++;
          else this.removed++;
        }
        const row = pulls[level] + entry * upper[level * m + level];
        costs[level] = costs[level + 1] + row * row;
        this.nodes++;
        if (
          !(this.balanced && Math.abs(this.added - this.removed) > level) &&
          this.visit(level) &&
          level > 0
        ) {
          level--;
          let pull = 0;
          for (let i = 0; i < this.added + this.removed; i++) pull += signs[i] * upper[flips[i] * m + level];
          pulls[level] = pull;
          entries[level] = 0;
          continue;
        }
        for (; level <= top && entries[level] > 0; level++) this.added--;
        if (level > top) break;
        if (entries[level] < 0) this.removed--;
        entries[level] = entries[level] < 0 ? 1 : -1;
      }
    }
  }

  /** Writes the flips so far into `u`, by level. */
  protected writePattern(u: Float64Array): Float64Array {
    u.fill(0);
    for (let i = 0; i < this.added + this.removed; i++) u[this.flips[i]] = this.signs[i];
    return u;
  }
}

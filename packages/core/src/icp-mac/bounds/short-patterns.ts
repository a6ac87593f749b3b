import { perObject } from '../../numeric/lazy';
import type { Triangle } from '../model/triangle';
import { PatternWalk } from './pattern-walk';
import { EXACT_PREDICTORS } from './union';

/** A rival s + u, for the supports s that hold all of `inside` and none of `outside`. */
export interface Pattern {
  /** ‖Ru‖². */
  squared: number;
  tied: boolean;
  winsTie: boolean;
  /** Bit masks by predictor, as in `Support`: two words of `inside`, then two of `outside`. */
  masks: readonly number[];
}

/** u is +1 at the level `to`, and `sign` at the level `from`. A single flip has the sign 0. */
interface SimplePattern {
  from: number;
  to: number;
  sign: number;
  squared: number;
}

export interface ShortPatterns {
  /** All single flips, or with `sameSize` all single swaps, that are no ties. */
  simplest: SimplePattern[];
  /** Every support has a rival that is no tie within this squared distance. */
  reach: number;
  /** Nearer ones, in no order: all of them up to `EXACT_PREDICTORS`, and then as many as are cheap to find. */
  patterns: Pattern[];
  /** The least squared distance of them all, or the reach. */
  nearest: number;
}

const MOST_NODES = 5000;

/** The longest edge that Kruskal's algorithm needs to connect all levels: every split of them cuts one as short. */
function bottleneck(m: number, edges: SimplePattern[]): number {
  let groups = Array.from({ length: m }, (_, level) => level);
  let joins = 0;
  for (const { from, to, squared } of edges.toSorted((a, b) => a.squared - b.squared)) {
    const [kept, merged] = [groups[from], groups[to]];
    if (kept === merged) continue;
    if (++joins === m - 1) return squared;
    groups = groups.map((group) => (group === merged ? kept : group));
  }
  return Infinity;
}

class ShortWalk extends PatternWalk implements ShortPatterns {
  readonly patterns: Pattern[] = [];
  readonly simplest: SimplePattern[];
  readonly reach: number;
  readonly nearest: number;
  private readonly u: Float64Array;

  constructor(
    private readonly triangle: Triangle,
    sameSize: boolean,
  ) {
    const { m, upper, tie } = triangle;
    super(m, sameSize);
    this.u = new Float64Array(m);
    // Single flips and pairs are listed outright, so that a walk cut short still has them.
    const simple: SimplePattern[] = [];
    for (let to = 0; to < m; to++) {
      for (let from = 0; from <= to; from++) {
        for (const sign of from === to ? [0] : [-1, 1]) {
          if (sameSize && sign >= 0) continue;
          let squared = 0;
          for (let i = 0; i <= to; i++) squared += (upper[to * m + i] + sign * upper[from * m + i]) ** 2;
          simple.push({ from, to, sign, squared });
        }
      }
    }
    this.simplest = simple.filter(({ sign, squared }) => squared > tie && (sameSize || sign === 0));
    this.reach = sameSize
      ? bottleneck(m, this.simplest)
      : Math.min(...this.simplest.map(({ squared }) => squared));
    for (const { from, to, sign, squared } of simple) {
      if (!this.isShort(squared)) continue;
      this.u.fill(0);
      this.u[from] = sign;
      this.u[to] = 1;
      this.list(squared);
    }
    this.walk(triangle);
    this.nearest = this.patterns.reduce((least, { squared }) => Math.min(least, squared), this.reach);
  }

  /** Patterns that only rounding makes shorter than the reach would add work and nothing else. */
  private isShort(squared: number): boolean {
    return squared < this.reach * (1 - 1e-13);
  }

  protected visit(level: number): boolean {
    if (!this.isShort(this.costs[level])) return false;
    if (level === 0 && this.added + this.removed > 2) {
      this.writePattern(this.u);
      this.list(this.costs[0]);
    }
    return this.triangle.m <= EXACT_PREDICTORS || this.nodes < MOST_NODES;
  }

  /** Lists `u` and its opposite. */
  private list(squared: number): void {
    const { triangle, u } = this;
    const masks = [0, 0, 0, 0];
    triangle.order.forEach((j, level) => {
      if (u[level] !== 0) masks[(u[level] < 0 ? 0 : 2) + (j >> 5)] |= 1 << j;
    });
    const tied = squared <= triangle.tie;
    const wins = triangle.winsTie(u);
    this.patterns.push(
      { squared, tied, winsTie: wins, masks },
      { squared, tied, winsTie: !wins, masks: [masks[2], masks[3], masks[0], masks[1]] },
    );
  }
}

/** The patterns that can be some support's nearest rival. With `sameSize`, supports must be neither empty nor full. */
export const shortPatterns = perObject(
  (triangle: Triangle, sameSize: boolean): ShortPatterns => new ShortWalk(triangle, sameSize),
);

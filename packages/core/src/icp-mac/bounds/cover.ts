import { Memo } from '@csweep/base';
import { logNormalTail } from '../../numeric/normal';
import type { Rng } from '../../numeric/rng';
import type { Model } from '../model/channel';
import { feasibilities } from '../model/support';
import { type Triangle, trianglesOf } from '../model/triangle';
import { LogSum } from './log-sum';
import { PatternWalk } from './pattern-walk';
import { TERM, Terms } from './terms';

/** An upper bound on the largest value of exp(−g·t²) + exp(−g·(1 − t)²), exact up to g = 2. */
export function levelGrowth(g: number): number {
  const tail = Math.exp(-g);
  return g <= 2 ? 2 * Math.exp(-g / 4) : 1 + tail * (1 + 2.2 * g * tail);
}

/** An upper bound on Q(x)·exp(x²/2) that, like it, falls from ½. */
export function millsBound(x: number): number {
  return Math.sqrt(2 / Math.PI) / (x + Math.sqrt(x * x + 8 / Math.PI));
}

const logTables = new Memo<Float64Array>(2);

/** Laid out like `feasibilities`: ln of the chance that a pattern or its opposite leads to a rival. */
export function logFeasibilities(m: number, k: number | undefined, sameSize: boolean): Float64Array {
  return logTables.get([m, k, sameSize], () => {
    const feasible = feasibilities(m, k);
    const mostSwaps = sameSize ? Math.min(k ?? 0, m - (k ?? 0)) : m;
    return feasible.map((chance, at) => {
      const [inside, outside] = [Math.floor(at / (m + 1)), at % (m + 1)];
      if (Math.max(inside, outside) > mostSwaps || inside + outside > m) return -Infinity;
      return Math.log(chance + feasible[outside * (m + 1) + inside]);
    });
  });
}

/**
 * Splits the union bound, at the largest σ, into terms that leave no pattern out. A whole pattern u has the mass
 * Pr[s + u is a support]·Q(‖Ru‖/2σ). A light subtree is not opened: Q(x) ≤ millsBound(x₀)·exp(−x²/2) for x ≥ x₀,
 * and each level still open offers two choices, which multiply the sum of exp(−‖Ru‖²/8σ²) by at most `levelGrowth`.
 */
export abstract class Cover extends PatternWalk {
  /** What a trial picks from. */
  readonly terms = new Terms();
  /** Terms among which the heaviest whole patterns are. */
  readonly patterns: Terms = this.terms;
  /** Masses: of the whole patterns, and of the terms that were too light to keep. */
  readonly whole = new LogSum();
  readonly dropped = new LogSum();
  /** ln of the mass of all terms. */
  logTotal = Infinity;
  /** Whether the walk ran out of nodes or of room, and closed the rest of the tree coarsely. */
  cutShort = false;
  protected readonly triangles: readonly Triangle[];
  protected env = 0;
  private triangle: Triangle;
  private readonly logFeasible: Float64Array;
  private readonly feasible: Float64Array;
  /** By environment and level: the logarithm of the growth over the levels before it. */
  private readonly logGrowths: Float64Array[];
  private logGrowth: Float64Array;
  private readonly u: Float64Array;
  private readonly rate: number;

  constructor({ channel, k, noise }: Model, sameSize: boolean) {
    const { m } = channel;
    super(m, sameSize);
    this.feasible = feasibilities(m, k);
    this.logFeasible = logFeasibilities(m, k, sameSize);
    this.u = new Float64Array(m);
    this.rate = 1 / (8 * noise.most);
    this.triangles = trianglesOf(channel);
    this.logGrowths = this.triangles.map(({ upper }) => {
      const logGrowth = new Float64Array(m);
      for (let level = 1; level < m; level++) {
        const r = upper[(level - 1) * (m + 1)];
        logGrowth[level] = logGrowth[level - 1] + Math.log(levelGrowth(r * r * this.rate));
      }
      return logGrowth;
    });
    [this.triangle, this.logGrowth] = [this.triangles[0], this.logGrowths[0]];
  }

  /** How many of `terms` a trial picks from. */
  get size(): number {
    return this.terms.count;
  }

  get logWhole(): number {
    return this.whole.log;
  }

  /** An upper bound on the union where 1/8σ² is larger by `extraRate`: Q(x)·exp(x²/2) and `levelGrowth` both fall. */
  totalAt(extraRate: number): number {
    const { values } = this.terms;
    let total = Math.exp(this.dropped.log);
    for (let at = 0; at < this.size * TERM.SIZE; at += TERM.SIZE) {
      const cost = values[at + TERM.COST];
      const mayTie = cost <= this.triangles[values[at + TERM.ENV]].tie;
      total += Math.exp(values[at + TERM.LOG_MASS] - (mayTie ? 0 : cost * extraRate));
    }
    return total;
  }

  /** Where in `terms` the whole pattern or unopened subtree is that a trial takes, having picked the term at `at`. */
  abstract resolve(rng: Rng, at: number): number;

  /** Whether to go below a node whose subtree has at most this mass. */
  protected abstract opens(logMass: number): boolean;

  /** Takes the node being visited as a whole pattern or an unopened subtree. */
  protected abstract record(level: number, logChance: number, logMass: number): void;

  protected walkEnvironment(env: number): void {
    [this.env, this.triangle, this.logGrowth] = [env, this.triangles[env], this.logGrowths[env]];
    this.walk(this.triangle);
  }

  protected visit(level: number): boolean {
    const { m, tie } = this.triangle;
    const cost = this.costs[level];
    const logFeasible = this.logFeasible[this.removed * (m + 1) + this.added];
    if (logFeasible === -Infinity) return false;
    if (level === 0 && cost <= tie) {
      this.recordTie();
      return false;
    }
    const x = Math.sqrt(2 * cost * this.rate);
    // A tie can win for certain, however long it is in units of σ.
    const logChance =
      level === 0
        ? logNormalTail(x)
        : (cost > tie ? Math.log(millsBound(x)) : tie * this.rate) - cost * this.rate + this.logGrowth[level];
    if (level > 0 && this.opens(logChance + logFeasible)) return true;
    this.record(level, logChance, logChance + logFeasible);
    return false;
  }

  /** Adds the node being visited to `terms`, and returns where it starts. */
  protected store(terms: Terms, level: number, logChance: number, logMass: number): number {
    const at = terms.add(this.env, level, this.costs[level], logChance, logMass);
    for (let i = 0; i < this.added + this.removed; i++) terms.flip(at, this.flips[i], this.signs[i]);
    return at;
  }

  private recordTie(): void {
    const { triangle, added, removed } = this;
    const [inside, outside] = triangle.winsTie(this.writePattern(this.u))
      ? [removed, added]
      : [added, removed];
    const feasible = this.feasible[inside * (triangle.m + 1) + outside];
    if (feasible > 0) this.record(0, 0, Math.log(feasible));
  }
}

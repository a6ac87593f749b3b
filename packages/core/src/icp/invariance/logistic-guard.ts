import { comparisons } from '../judge';
import type { PooledFit } from '../pooled-fit';
import { LevelCheck } from './level-check';
import { PickedSum } from './saddlepoint';

/** With less than this Σp(1 − p) on either side, Welch's test has too few outcomes to estimate a variance from. */
const FEW_OUTCOMES = 3;

/**
 * Keeps the level of Welch's test on the residuals of a logistic fit. An environment that happens to lack a rare
 * outcome has almost no variance, which makes its t huge.
 */
export class LogisticGuard {
  private readonly check: LevelCheck;
  private readonly picked = new PickedSum();
  /** Three entries per environment: the second, third and fourth cumulants of its count of outcomes. */
  private readonly cumulants: Float64Array;
  private readonly totals = new Float64Array(3);
  private checked = -1;

  /** `chances` holds each row's fitted probability. */
  constructor(
    private readonly pooled: PooledFit,
    private readonly chances: Float64Array,
  ) {
    this.check = new LevelCheck(comparisons(pooled.moments.sizes));
    this.cumulants = new Float64Array(3 * pooled.moments.sizes.length);
  }

  /** The least p-value to report for environment `e`, whose rows begin at `start` and whose residuals sum to `excess`. */
  floor(e: number, start: number, excess: number): number {
    const { pooled, cumulants, totals } = this;
    if (this.checked !== pooled.version) this.predictLevel();
    if (this.check.holds && Math.min(cumulants[3 * e], totals[0] - cumulants[3 * e]) >= FEW_OUTCOMES)
      return 0;
    return this.countTail(start, start + pooled.moments.sizes[e], excess);
  }

  /** Twice the chance of so many outcomes in these rows, or so few, given the number in all rows. */
  private countTail(start: number, end: number, excess: number): number {
    const { chances, picked } = this;
    picked.clear();
    let total = 0;
    let expected = 0;
    for (let i = 0; i < chances.length; i++) {
      const value = i >= start && i < end ? Math.sign(excess) : 0;
      picked.add(1, value, chances[i]);
      total += chances[i];
      expected += value * chances[i];
    }
    return Math.min(1, 2 * picked.upperTail(total, expected + Math.abs(excess), true));
  }

  private predictLevel(): void {
    const { pooled, check, cumulants, totals, chances } = this;
    const { sizes, rows } = pooled.moments;
    this.checked = pooled.version;
    totals.fill(0);
    for (let e = 0, i = 0; e < sizes.length; e++) {
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (const end = i + sizes[e]; i < end; i++) {
        const variance = chances[i] * (1 - chances[i]);
        second += variance;
        third += variance * (1 - 2 * chances[i]);
        fourth += variance * (1 - 6 * variance);
      }
      cumulants.set([second, third, fourth], 3 * e);
      for (let order = 0; order < 3; order++) totals[order] += cumulants[3 * e + order];
    }
    check.clear();
    for (let e = 0; e < comparisons(sizes); e++) {
      // Of the difference between the means inside and outside.
      const [second, third, fourth] = [0, 1, 2].map((order) => {
        const inside = cumulants[3 * e + order];
        return inside / sizes[e] ** (order + 2) + (totals[order] - inside) / (sizes[e] - rows) ** (order + 2);
      });
      check.addStudentised(1 - pooled.explained(e), third ** 2 / second ** 3, fourth / second ** 2);
    }
  }
}

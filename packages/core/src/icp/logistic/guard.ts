import { perVersion } from '../../numeric/lazy';
import { LevelCheck } from '../invariance/level-check';
import { PickedSum } from '../invariance/saddlepoint';
import { comparisons } from '../invariance-test';
import type { PooledFit } from '../pooled-fit';
import { type LogisticRows, SUMS } from './rows';

/** With less than this Σp(1 − p) on either side, Welch's test has too few outcomes to estimate a variance from. */
const FEW_OUTCOMES = 3;
/** Rows whose chances are this close count as alike, which adds a little to the variance of their count. */
const GROUPS = 64;

/**
 * Keeps the level of Welch's test on the residuals of a logistic fit. An environment that happens to lack a rare
 * outcome has almost no variance, which makes its t huge.
 *
 * The result gives the least p-value to report for environment `e`, whose rows begin at `start` and whose residuals
 * sum to `excess`; 0 if Welch's test holds, and would for any fit within `slack` standard errors. With a negative
 * slack, it is 0 if the test might hold for some such fit.
 */
export function logisticFloor(
  pooled: PooledFit,
  fitted: LogisticRows,
): (e: number, start: number, excess: number, slack: number) => number {
  const { sizes, rows } = pooled.moments;
  const { sums, chances } = fitted;
  const check = new LevelCheck(comparisons(sizes));
  const picked = new PickedSum();

  /** By group, its rows from `start` up to `end`, and the sum of their chances. */
  function tally(start: number, end: number): Float64Array {
    const out = new Float64Array(2 * GROUPS);
    for (let i = start; i < end; i++) {
      const at = 2 * ((GROUPS * chances[i]) | 0);
      out[at]++;
      out[at + 1] += chances[i];
    }
    return out;
  }
  const tallyAll = perVersion(fitted, () => tally(0, rows));

  /** Twice the chance of so many outcomes in these rows, or so few, given the number in all rows. */
  function countTail(start: number, end: number, excess: number): number {
    const [everywhere, inside] = [tallyAll(), tally(start, end)];
    const side = Math.sign(excess);
    let [total, expected] = [0, 0];
    picked.clear();
    for (let g = 0; g < 2 * GROUPS; g += 2) {
      const rest = everywhere[g] - inside[g];
      if (inside[g] > 0) picked.add(inside[g], side, inside[g + 1] / inside[g]);
      if (rest > 0) picked.add(rest, 0, Math.min(1, Math.max(0, everywhere[g + 1] - inside[g + 1]) / rest));
      total += everywhere[g + 1];
      expected += side * inside[g + 1];
    }
    return Math.min(1, 2 * picked.upperTail(total, expected + Math.abs(excess), true));
  }

  /** Of the difference between the means inside `e` and outside. */
  function cumulant(e: number, order: number): number {
    const inside = sums[SUMS * e + order];
    return (
      inside / sizes[e] ** order + (sums[SUMS * sizes.length + order] - inside) / (sizes[e] - rows) ** order
    );
  }

  const predictLevel = perVersion(fitted, () => {
    check.clear();
    for (let e = 0; e < comparisons(sizes); e++) {
      const variance = cumulant(e, 2);
      check.addStudentised(
        1 - pooled.explained(e),
        cumulant(e, 3) ** 2 / variance ** 3,
        cumulant(e, 4) / variance ** 2,
      );
    }
  });

  return (e, start, excess, slack) => {
    predictLevel();
    const outcomes = Math.min(sums[SUMS * e + 2], sums[SUMS * sizes.length + 2] - sums[SUMS * e + 2]);
    // The fit could change the cumulants by about this share.
    const doubt = slack / Math.sqrt(outcomes);
    if (outcomes * (1 - doubt) >= FEW_OUTCOMES && check.holdsDespite(doubt)) return 0;
    return countTail(start, start + sizes[e], excess);
  };
}

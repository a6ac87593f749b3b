import { fisherTail } from '../../numeric/fisher';
import { comparisons, type InvarianceTest, type StatisticSink } from '../invariance-test';
import type { PooledFit } from '../pooled-fit';
import type { Subset } from '../sample';
import { welchDegrees } from './welch';

/** Method II: Welch's test on the means and an F test on the variances of residuals in and outside e. */
export class NormalTest implements InvarianceTest {
  readonly factor: number;
  readonly compared: number;

  constructor(private readonly pooled: PooledFit) {
    this.compared = comparisons(pooled.moments.sizes);
    this.factor = 2 * this.compared;
  }

  present(set: Subset, sink: StatisticSink): boolean {
    const { pooled } = this;
    pooled.fit(set);
    if (pooled.exact) return false;
    for (let e = 0; e < this.compared; e++) {
      if (this.compare(sink, e, pooled.sum(e), pooled.scatter(e), pooled.rss)) return true;
    }
    return false;
  }

  /** From the sum of the residuals inside `e`, their scatter there, and their sum of squares over all rows. */
  compare(sink: StatisticSink, e: number, sum: number, scatter: number, rss: number): boolean {
    const { sizes, rows } = this.pooled.moments;
    const inside = sizes[e];
    const outside = rows - inside;
    const difference = (sum * rows) / (inside * outside);
    const variance = scatter / (inside - 1);
    const varianceOutside = Math.max(0, rss - scatter - sum * difference) / (outside - 1);
    const u = variance / inside;
    const v = varianceOutside / outside;
    return (
      sink.statistic(2 * e + 1, varianceOutside / variance) ||
      sink.statistic(2 * e, variance / varianceOutside) ||
      sink.student((difference * difference) / (u + v), welchDegrees(u, inside, v, outside))
    );
  }

  tail(distribution: number, ratio: number): number {
    const { sizes, rows } = this.pooled.moments;
    const inside = sizes[distribution >> 1] - 1;
    const outside = rows - inside - 2;
    const [numerator, denominator] = distribution & 1 ? [outside, inside] : [inside, outside];
    return 2 * fisherTail(ratio, numerator, denominator);
  }
}

import { fisherTail } from '../../numeric/fisher';
import type { InvarianceTest, StatisticSink } from '../invariance-test';
import type { PooledFit } from '../pooled-fit';
import { Regression } from '../regression';
import type { Subset } from '../sample';

/**
 * Method I: does the fit outside environment e predict e? With RSS′ from that fit,
 * F = [(RSS − RSS′)/nₑ] / [RSS′/(n′ − k − 1)]. A predictor that is constant outside e moves one degree of
 * freedom from the numerator to the denominator.
 */
export class ChowTest implements InvarianceTest {
  readonly factor: number;
  private readonly outside: Regression[];
  /** The number of values that a rank can take. */
  private readonly ranks: number;
  /** The `restarts` of `pooled` that `outside` belongs to. */
  private loaded = -1;

  constructor(private readonly pooled: PooledFit) {
    const { maxSize } = pooled;
    const { predictors, sizes } = pooled.moments;
    this.factor = sizes.length;
    this.ranks = maxSize + 1;
    this.outside = sizes.map(() => new Regression(predictors, predictors + 1, maxSize));
  }

  present(set: Subset, sink: StatisticSink): boolean {
    const { pooled, outside } = this;
    if (this.loaded !== pooled.restarts) {
      this.loaded = pooled.restarts;
      pooled.moments.outside(outside.map((regression) => regression.levels));
      for (const regression of outside) regression.restart(pooled);
    }
    pooled.fit(set);
    if (pooled.exact) return false;
    for (let e = 0; e < outside.length; e++) {
      const fit = outside[e];
      fit.fit(set);
      if (this.compare(sink, e, pooled.rss / fit.rss, fit.rank, Math.max(0, pooled.rank - fit.rank)))
        return true;
    }
    return false;
  }

  /** From RSS/RSS′, the rank of the set outside `e`, and how much higher it is over all rows. */
  compare(sink: StatisticSink, e: number, ratio: number, rank: number, lost: number): boolean {
    return sink.statistic((lost * this.ranks + rank) * this.outside.length + e, ratio - 1);
  }

  tail(distribution: number, growth: number): number {
    const { sizes, rows } = this.pooled.moments;
    const inside = sizes[distribution % sizes.length];
    const shape = Math.floor(distribution / sizes.length);
    const numerator = inside - Math.floor(shape / this.ranks);
    const denominator = rows - inside - (shape % this.ranks) - 1;
    return numerator > 0 ? fisherTail((growth * denominator) / numerator, numerator, denominator) : 1;
  }
}

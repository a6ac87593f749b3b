import { welchDegrees } from '../invariance/welch';
import { comparisons, type InvarianceTest, type StatisticSink } from '../invariance-test';
import type { CoefficientEstimator, ErrorBound, PooledFit } from '../pooled-fit';
import type { Sample, Subset } from '../sample';
import { ApproximateFit } from './approximate-fit';
import { LogisticFit } from './fit';
import { logisticFloor } from './guard';
import { LogisticRows, SUMS } from './rows';

/**
 * For a two-valued target: Welch's test alone, since the residuals' variance moves with the predictors.
 * An approximate fit settles the sets that are far from mattering. Every reported figure is from a finished fit.
 */
export class LogisticTest implements InvarianceTest, CoefficientEstimator {
  readonly factor: number;
  private readonly rows: LogisticRows;
  private readonly finished: LogisticFit;
  private readonly approximation: ApproximateFit;
  private readonly floor: ReturnType<typeof logisticFloor>;

  /** `sample` must be centred, and `pooled` must hold its moments. */
  constructor(
    private readonly pooled: PooledFit,
    sample: Sample,
  ) {
    this.factor = comparisons(sample.sizes);
    this.rows = new LogisticRows(sample);
    this.finished = new LogisticFit(pooled, this.rows);
    this.approximation = new ApproximateFit(pooled, this.rows);
    this.floor = logisticFloor(pooled, this.rows);
  }

  present(set: Subset, sink: StatisticSink): boolean {
    const { approximation } = this;
    this.pooled.fit(set);
    if (sink.onlyDecides && !this.finished.current && approximation.begin(set)) {
      do {
        if (this.compare(sink, approximation.error)) return true;
        if (!this.compare(sink, -approximation.error)) return false;
      } while (approximation.improve(set));
    }
    this.finish(set);
    return this.compare(sink, 0);
  }

  approximate(set: Subset, coefficients: Float64Array, errors: Float64Array): ErrorBound | undefined {
    this.pooled.fit(set);
    return this.finished.current ? undefined : this.approximation.approximate(set, coefficients, errors);
  }

  estimate(set: Subset, coefficients: Float64Array, errors: Float64Array): void {
    this.pooled.fit(set);
    this.finish(set);
    for (let a = 0; a < set.size; a++) {
      coefficients[a] = this.finished.beta[a];
      errors[a] = this.finished.standardError(set, a);
    }
  }

  private finish(set: Subset): void {
    const { finished } = this;
    if (finished.current) return;
    finished.fit(set);
    if (finished.converged) this.approximation.expandAt(set, finished.beta);
  }

  /**
   * Presents the least statistics that a fit within `slack` standard errors of this one could have, or with a
   * negative slack the greatest. Such a fit moves an environment's sum by at most that many of the sum's standard
   * deviations, and the residuals, as a vector, by half the slack.
   */
  private compare(sink: StatisticSink, slack: number): boolean {
    const { sizes, rows } = this.pooled.moments;
    const { sums } = this.rows;
    const all = SUMS * sizes.length;
    this.rows.summarise();
    for (let e = 0, start = 0; e < this.factor; start += sizes[e++]) {
      const inside = sizes[e];
      const outside = rows - inside;
      const sum = sums[SUMS * e];
      const rest = sums[all] - sum;
      const share = sums[SUMS * e + 2] / sums[all + 2];
      // The residuals of a finished fit sum to 0.
      const excess = sum - sums[all] * (slack === 0 ? inside / rows : share);
      const size = Math.max(0, Math.abs(excess) - slack * Math.sqrt(sums[all + 2] * share * (1 - share)));
      const u = squaredError(sum, sums[SUMS * e + 1], inside, slack);
      const v = squaredError(rest, sums[all + 1] - sums[SUMS * e + 1], outside, slack);
      const square = ((size * rows) / (inside * outside)) ** 2 / (u + v);
      const degrees = welchDegrees(u, inside, v, outside);
      if (!sink.matters(square, degrees)) continue;
      if (sink.student(square, degrees, this.floor(e, start, Math.sign(excess) * size, slack))) return true;
    }
    return false;
  }
}

/** Of a mean, from the sum and the sum of squares of its terms, whose length about the mean grows by half the `slack`. */
function squaredError(sum: number, squares: number, count: number, slack: number): number {
  const length = Math.sqrt(Math.max(0, squares - (sum * sum) / count));
  return Math.max(0, length + slack / 2) ** 2 / (count * (count - 1));
}

import { comparisons, type InvarianceTest, type Judge } from '../judge';
import type { PooledFit } from '../pooled-fit';
import type { Sample, Subset } from '../sample';

/** Pooled-variance t tests of the residuals r, and of |r|, in and outside each environment. */
export class RobustTest implements InvarianceTest {
  readonly factor: number;
  private readonly compared: number;
  private readonly residuals: Float64Array;
  /** Σ|r| by environment, for the fit whose version is `measured`. */
  private readonly magnitudes: Float64Array;
  private total = 0;
  private measured = -1;

  constructor(
    private readonly pooled: PooledFit,
    private readonly sample: Sample,
  ) {
    this.compared = comparisons(sample.sizes);
    this.factor = 2 * this.compared;
    this.residuals = new Float64Array(pooled.moments.rows);
    this.magnitudes = new Float64Array(sample.sizes.length);
  }

  restart(): void {
    this.pooled.restart();
  }

  present(set: Subset, judge: Judge): boolean {
    const { pooled } = this;
    const { sizes, rows } = pooled.moments;
    pooled.fit(set);
    if (pooled.exact) return false;
    for (let e = 0; e < this.compared; e++) {
      if (this.compare(judge, e, pooled.sum(e), pooled.rss)) return true;
    }
    if (this.measured !== pooled.version) this.measure(set);
    const mean = this.total / rows;
    const scatter = pooled.rss - this.total * mean;
    for (let e = 0; e < this.compared; e++) {
      if (this.compare(judge, e, this.magnitudes[e] - sizes[e] * mean, scatter)) return true;
    }
    return false;
  }

  /** From the sum inside `e` and the sum of squares over all rows, both about the overall mean. */
  private compare(judge: Judge, e: number, sum: number, scatter: number): boolean {
    const { sizes, rows } = this.pooled.moments;
    const between = (sum * sum * rows) / (sizes[e] * (rows - sizes[e]));
    // The floor keeps rounding from deciding when all values are equal.
    const within = Math.max(scatter - between, 1e-14 * this.pooled.rss);
    return judge.student(((rows - 2) * between) / within, rows - 2);
  }

  private measure(set: Subset): void {
    const { pooled, sample, residuals } = this;
    pooled.residuals(sample, set, residuals);
    this.total = 0;
    for (let e = 0, i = 0; e < sample.sizes.length; e++) {
      let sum = 0;
      for (const end = i + sample.sizes[e]; i < end; i++) sum += Math.abs(residuals[i]);
      this.magnitudes[e] = sum;
      this.total += sum;
    }
    this.measured = pooled.version;
  }
}

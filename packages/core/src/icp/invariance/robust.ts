import { perVersion } from '../../numeric/lazy';
import { sumOf } from '../../numeric/sums';
import { comparisons, type InvarianceTest, type StatisticSink } from '../invariance-test';
import type { PooledFit } from '../pooled-fit';
import type { Sample, Subset } from '../sample';
import { robustFloor } from './robust-guard';

/** Pooled-variance t tests of the residuals r, and of |r|, in and outside each environment. */
export function robustTest(pooled: PooledFit, sample: Sample): InvarianceTest {
  const { sizes, rows } = pooled.moments;
  const compared = comparisons(sizes);
  const currentResiduals = pooled.residualsOf(sample);
  const floor = robustFloor(pooled, currentResiduals);
  /** Σ|r| by environment, which `totalMagnitude` brings up to date. */
  const magnitudes = new Float64Array(sizes.length);
  const totalMagnitude = perVersion(pooled, () => {
    const residuals = currentResiduals();
    for (let e = 0, i = 0; e < sizes.length; e++) {
      let sum = 0;
      for (const end = i + sizes[e]; i < end; i++) sum += Math.abs(residuals[i]);
      magnitudes[e] = sum;
    }
    return sumOf(magnitudes);
  });

  /** Presents t², from the sum inside `e` and the sum of squares over all rows, both about the overall mean. */
  function compare(
    sink: StatisticSink,
    e: number,
    ofMagnitudes: boolean,
    sum: number,
    scatter: number,
  ): boolean {
    const between = (sum * sum * rows) / (sizes[e] * (rows - sizes[e]));
    // The floor keeps rounding from deciding when all values are equal.
    const within = Math.max(scatter - between, 1e-14 * pooled.rss);
    const square = ((rows - 2) * between) / within;
    return sink.matters(square, rows - 2) && sink.student(square, rows - 2, floor(e, ofMagnitudes, sum));
  }

  function present(set: Subset, sink: StatisticSink): boolean {
    pooled.fit(set);
    if (pooled.exact) return false;
    for (let e = 0; e < compared; e++) if (compare(sink, e, false, pooled.sum(e), pooled.rss)) return true;
    const total = totalMagnitude();
    const scatter = pooled.rss - (total * total) / rows;
    for (let e = 0; e < compared; e++)
      if (compare(sink, e, true, magnitudes[e] - (sizes[e] * total) / rows, scatter)) return true;
    return false;
  }

  return { factor: 2 * compared, present };
}

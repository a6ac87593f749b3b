import { perVersion } from '../../numeric/lazy';
import { comparisons } from '../invariance-test';
import type { PooledFit } from '../pooled-fit';
import { Histogram } from './histogram';
import { LevelCheck } from './level-check';
import { shapeOf } from './residual-shape';

/** With fewer rows than this on either side of a comparison, no expansion in 1/n can vouch for a t test. */
const FEW_ROWS = 10;
/** With this share of the rows on both sides, outliers widen a t test's denominator as much as its numerator. */
const LARGE_SHARE = 0.25;

/**
 * Keeps the level of the t tests on r and |r|. They go wrong in three ways. A sum over a small share of the rows
 * inherits the skewness and tails of its terms. Under skewed noise, the error of the fit widens the sums of |r|.
 * And rows of high leverage have residuals of another size than the rest.
 *
 * The result gives the least p-value to report for environment `e`, whose sum of r or of its `magnitudes` is
 * `deviation` from its share of the total; 0 if the t test holds.
 */
export function robustFloor(
  pooled: PooledFit,
  residuals: () => Float64Array,
): (e: number, magnitudes: boolean, deviation: number) => number {
  const { sizes, rows } = pooled.moments;
  const compared = comparisons(sizes);
  const check = new LevelCheck(2 * compared);
  const currentShape = perVersion(pooled, () => shapeOf(residuals(), pooled.rss / rows));
  const histogram = new Histogram(rows);
  const loadHistogram = perVersion(pooled, () => histogram.load(residuals(), Math.sqrt(pooled.rss / rows)));
  // By environment, the mean and relative variance of its sum of |r| about the overall mean, for a true set.
  const biases = new Float64Array(compared);
  const widenings = new Float64Array(compared);

  const predictLevel = perVersion(pooled, () => {
    const shape = currentShape();
    check.clear();
    for (let e = 0; e < biases.length; e++) {
      const balance = (sizes[e] * (rows - sizes[e])) / (rows * rows);
      const weight = rows * balance;
      // What a sum drawn without replacement keeps of its terms' squared skewness and kurtosis.
      const skewing = (1 - 4 * balance) / weight;
      const peaking = (1 - 6 * balance) / weight;
      const explained = pooled.explained(e);
      const leverage = pooled.leverage(e);
      const inside = leverage / sizes[e];
      const outside = (pooled.rank - leverage) / (rows - sizes[e]);
      biases[e] = weight * (shape.meanAt(inside) - shape.meanAt(outside));
      widenings[e] = explained * shape.coupling + Math.max(1, shape.varianceAt(Math.max(inside, outside)));
      if (!check.holds) continue;
      check.addStandardised(0, 1 - explained, shape.skewSquare * skewing, shape.kurtosis * peaking);
      check.addStandardised(
        biases[e] / Math.sqrt(weight * shape.variance),
        widenings[e],
        shape.magnitudeSkewSquare * skewing,
        shape.magnitudeKurtosis * peaking,
      );
    }
  });

  return (e, magnitudes, deviation) => {
    const smallerSide = Math.min(sizes[e], rows - sizes[e]);
    // Here the t test on r holds whatever the noise is, so no row need be looked at.
    if (!magnitudes && smallerSide >= Math.max(FEW_ROWS, LARGE_SHARE * rows)) return 0;
    predictLevel();
    if (check.holds && smallerSide >= FEW_ROWS) return 0;
    loadHistogram();
    if (!magnitudes)
      return histogram.permutationTail(sizes[e], false, deviation / Math.sqrt(pooled.rss / rows));
    // The bias is a rough estimate, so it may only move the sum towards 0.
    const share = Math.min(1, Math.max(0, 1 - biases[e] / deviation));
    const spread = Math.sqrt(widenings[e] * currentShape().variance);
    return histogram.permutationTail(sizes[e], true, (share * deviation) / spread);
  };
}

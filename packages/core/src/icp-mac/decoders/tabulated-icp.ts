import type { ChowTest } from '../../icp/invariance/chow';
import { NormalTest } from '../../icp/invariance/normal';
import type { Threshold } from '../../icp/judge';
import type { Moments } from '../../icp/moments';
import { MODEL_REJECTED } from '../../icp/subsets';
import { dot } from '../../numeric/qr';
import { BATCH, SubsetTable } from './subset-table';

/** Subsets times lanes, at 48 bytes each. */
const MOST_RECORDS = 2 ** 20;
/** The table subtracts sums of squares, which keeps about seven digits at this signal-to-noise ratio. */
const MOST_SIGNAL = 1e7;

/**
 * ICP's estimate on a fixed design, several times faster than by regressions. The test `normal` has a lane per
 * environment, sharing the pooled fit; `chow` has one for all rows, then one for those outside each environment.
 */
export class TabulatedIcp {
  private readonly table: SubsetTable;
  /** The environments in each lane. */
  private readonly lanes: number[][];
  /** By environment, the state of a lane that holds only it. */
  private readonly products: Float64Array;
  private readonly roots: Float64Array;
  private readonly common = new Int32Array(BATCH);
  /** By place in the table, the target that it holds. */
  private readonly open = new Int32Array(BATCH);
  /** The places that `screen` leaves to be tested. */
  private readonly doubtful = new Int32Array(BATCH).map((_, t) => t);
  private readonly studentLimit: number;
  private readonly normal?: NormalTest;
  private readonly chow?: ChowTest;

  private constructor(
    private readonly moments: Moments,
    test: NormalTest | ChowTest,
    private readonly threshold: Threshold,
  ) {
    const { predictors: m, sizes } = moments;
    const all = [...sizes.keys()];
    if (test instanceof NormalTest) this.normal = test;
    else this.chow = test;
    this.lanes = this.normal ? all.map((e) => [e]) : [all, ...all.map((e) => all.toSpliced(e, 1))];
    this.studentLimit = threshold.studentFailsPast(Math.min(...sizes) - 1);
    this.products = new Float64Array(sizes.length * (m + 3));
    this.roots = Float64Array.from(sizes, Math.sqrt);
    const grams = this.lanes.map(() => new Float64Array((m + 2) ** 2));
    for (const [lane, gram] of grams.entries())
      gram[0] = gram[m + 1] = this.lanes[lane].reduce((sum, e) => sum + sizes[e], 0);
    for (let j = 0; j < m; j++) {
      this.multiply(j);
      for (const [lane, gram] of grams.entries()) {
        this.sumLane(lane, gram, (j + 1) * (m + 2), m + 2);
        gram[j + 1] = gram[(j + 1) * (m + 2)];
      }
    }
    this.table = new SubsetTable(m, grams, this.normal !== undefined);
  }

  /** Nothing if the table would be too large or inexact. `moments` holds the design, and later each target. */
  static of(
    moments: Moments,
    test: NormalTest | ChowTest,
    threshold: Threshold,
    sigma2: number,
  ): TabulatedIcp | undefined {
    const { predictors: m, sizes, values, dimension } = moments;
    const signal = (m * dot(values, 0, values, 0, m * dimension)) / (Math.min(...sizes) * sigma2);
    if (2 ** m * (sizes.length + 1) > MOST_RECORDS || signal > MOST_SIGNAL || Math.min(...sizes) < m + 4)
      return undefined;
    const tabulated = new TabulatedIcp(moments, test, threshold);
    return tabulated.table.usable ? tabulated : undefined;
  }

  /** Takes the target in the moments as number `place` of a batch. */
  take(place: number): void {
    const { states, width } = this.table;
    this.multiply(this.moments.predictors);
    for (let lane = 0; lane < this.lanes.length; lane++)
      this.sumLane(lane, states, lane * width * BATCH + place, width, BATCH);
  }

  /** For each of a batch's targets, what `intersection` in `icp/subsets` returns. */
  intersect(count: number): Int32Array {
    const { table, common, open } = this;
    const root = table.advance(0, count);
    common.fill(MODEL_REJECTED);
    for (let t = 0; t < count; t++) open[t] = t;
    this.test(0, root, count);
    // Targets for which the empty set is accepted are settled, and leave the batch.
    let left = 0;
    for (let t = 0; t < count; t++) {
      if (common[t] === 0) continue;
      for (let at = root; left < t && at < 2 * root; at += BATCH)
        table.states[at + left] = table.states[at + t];
      open[left++] = t;
    }
    for (let node = 1; left > 0 && node < table.masks.length; node++)
      this.test(node, table.advance(node, left), left);
    return common;
  }

  private test(node: number, state: number, count: number): void {
    const { normal, chow, threshold, common, open } = this;
    const { states, width, masks } = this.table;
    const { sizes } = this.moments;
    const lane = width * BATCH;
    const squares = state + lane - BATCH;
    const mask = masks[node];
    const size = this.table.sizes[node];
    const doubtful = this.screen(mask, squares, count);
    for (let i = 0; i < doubtful; i++) {
      const t = this.doubtful[i];
      if ((common[open[t]] & ~mask) === 0) continue;
      let rejected = false;
      if (chow) {
        for (let e = 0; e < sizes.length && !rejected; e++) {
          rejected = chow.compare(
            threshold,
            e,
            states[squares + t] / states[squares + t + (e + 1) * lane],
            size,
            0,
          );
        }
      } else if (normal) {
        let rss = 0;
        for (let e = 0; e < sizes.length; e++) rss += states[squares + t + e * lane];
        for (let e = 0, at = squares + t; e < normal.compared && !rejected; e++, at += lane) {
          const sum = states[at - BATCH];
          rejected = normal.compare(threshold, e, sum, states[at] - (sum * sum) / sizes[e], rss);
        }
      }
      if (!rejected) common[open[t]] &= mask;
    }
  }

  /**
   * Lists the places that need the full test, and returns their number. For the test `normal`, it leaves out with
   * no division and no branch those that plainly fail in the first environment, or whose estimate cannot shrink.
   */
  private screen(mask: number, squares: number, count: number): number {
    const { common, open, doubtful, threshold } = this;
    if (!this.normal) return count;
    const { states, width } = this.table;
    const { sizes, rows } = this.moments;
    const lane = width * BATCH;
    const end = squares + sizes.length * lane;
    const perInside = 1 / sizes[0];
    const perOutside = 1 / (rows - sizes[0]);
    const degreesRatio = (sizes[0] - 1) / (rows - sizes[0] - 1);
    const wider = threshold.failsFrom(0) * degreesRatio;
    const narrower = threshold.failsFrom(1) / degreesRatio;
    const limit = this.studentLimit / (perInside + perOutside) ** 2;
    const insideWeight = (limit * perInside) / (sizes[0] - 1);
    const outsideWeight = (limit * perOutside) / (rows - sizes[0] - 1);
    let left = 0;
    for (let t = 0; t < count; t++) {
      const sum = states[squares - BATCH + t];
      const inside = states[squares + t] - sum * sum * perInside;
      let outside = -sum * sum * perOutside;
      for (let at = squares + lane; at < end; at += lane) outside += states[at + t];
      const fails =
        Number(sum * sum > insideWeight * inside + outsideWeight * outside) |
        Number(inside > wider * outside) |
        Number(outside > narrower * inside);
      doubtful[left] = t;
      left += ~fails & Number((common[open[t]] & ~mask) !== 0);
    }
    return left;
  }

  /** Fills `products` for one column of the moments. The design's blocks are upper triangular below their means. */
  private multiply(column: number): void {
    const { products, roots } = this;
    const { predictors: m, values, dimension, height } = this.moments;
    for (let e = 0, at = 0; e < roots.length; e++, at += m + 3) {
      const block = column * dimension + e * height;
      products[at] = products[at + m + 1] = roots[e] * values[block];
      for (let j = 0; j < m; j++)
        products[at + 1 + j] = dot(values, j * dimension + e * height, values, block, j + 2);
      products[at + m + 2] = dot(values, block, values, block, height);
    }
  }

  private sumLane(lane: number, out: Float64Array, start: number, length: number, stride = 1): void {
    const width = this.moments.predictors + 3;
    const members = this.lanes[lane];
    for (let j = 0; j < length; j++) {
      let sum = 0;
      for (let a = 0; a < members.length; a++) sum += this.products[members[a] * width + j];
      out[start + j * stride] = sum;
    }
  }
}

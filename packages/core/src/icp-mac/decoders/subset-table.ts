import { doubles } from '../../numeric/doubles';
import { BATCH } from './targets';

/** A predictor that keeps less than this share of its sum of squares makes the table's updates inexact. */
const LEAST_LEFT = 1e-4;

/**
 * For a fixed design, all that least squares on every subset needs besides y.
 *
 * A lane is a group of rows. Its state is the residual's inner products with the columns [1, x…, 1], then its
 * sum of squares; the earlier columns are projected out of the later ones, except from the last. Nodes are the
 * subsets in dictionary order. Each projects out one more column p, the first node the intercept, in a few
 * multiplications. Its record is, by lane: 1/‖xₚ‖² over the rows of the fit, ‖xₚ‖² in the lane, and for each later
 * column its multiple of xₚ and the inner product of what is left of it with xₚ.
 */
export class SubsetTable {
  /** By node: its set as a bit mask, and its number of predictors. */
  readonly masks: Int32Array;
  readonly sizes: Uint8Array;
  /** False if the design is too near singular. */
  usable = true;
  /** By the set's size plus 1, then lane, entry and target. The caller fills the first level. */
  readonly states: number[];
  /** The length of a lane's state. */
  readonly width: number;
  /** The length of all lanes' states for one set. */
  private readonly step: number;
  private readonly pivots: Uint8Array;
  private readonly starts: Int32Array;
  private readonly records: Float64Array;
  private nodes = 0;
  private filled = 0;

  /** `grams` are those of [1, x…, 1] in each lane. The lanes either `share` the first one's fit, or have one each. */
  constructor(
    private readonly m: number,
    private readonly grams: readonly Float64Array[],
    private readonly share: boolean,
  ) {
    this.width = m + 3;
    this.step = grams.length * this.width * BATCH;
    this.masks = new Int32Array(2 ** m);
    this.sizes = new Uint8Array(2 ** m);
    this.pivots = new Uint8Array(2 ** m);
    this.starts = new Int32Array(2 ** m);
    this.records = new Float64Array(6 * 2 ** m * grams.length);
    this.states = doubles((m + 2) * this.step);
    const levels = Array.from({ length: m + 2 }, () => grams.map((gram) => gram.slice()));
    this.tabulate(levels, 0, 0, 0);
  }

  /** Computes a node's states for `count` targets from its parent's, and returns where they start in `states`. */
  advance(node: number, count: number): number {
    const { step } = this;
    const laneLength = this.width * BATCH;
    const parent = this.sizes[node] * step;
    const pivot = this.pivots[node];
    const recordLength = 2 * (this.m + 2 - pivot);
    const start = this.starts[node];
    const pooled = parent + pivot * BATCH;
    for (let lane = Number(this.share); lane < this.grams.length; lane++) {
      const at = start + lane * recordLength;
      const products = pooled + lane * laneLength;
      const squares = parent + (lane + 1) * laneLength - BATCH;
      if (this.share) this.follow(at, products, squares, count, start, pooled);
      else this.fit(at, products, squares, count);
    }
    return parent + step;
  }

  /** A lane with a fit of its own, whose residuals sum to 0. `| 0` spares a check for overflow. */
  private fit(at: number, products: number, squares: number, count: number): void {
    const { states, records, step } = this;
    const scale = records[at];
    for (let t = 0; t < count; t++)
      states[(squares + step + t) | 0] = states[(squares + t) | 0] - scale * states[(products + t) | 0] ** 2;
    for (let from = products + BATCH, pair = at + 2; from < squares - BATCH; from += BATCH, pair += 2) {
      const multiple = records[pair];
      const to = (from + step) | 0;
      for (let t = 0; t < count; t++)
        states[(to + t) | 0] = states[(from + t) | 0] - multiple * states[(products + t) | 0];
    }
  }

  /** A lane under the first one's fit, whose record is at `start` and products at `pooled`. One pass does both. */
  private follow(
    at: number,
    products: number,
    squares: number,
    count: number,
    start: number,
    pooled: number,
  ): void {
    const { states, records, step } = this;
    const scale = records[start];
    const length = records[at + 1];
    const sums = squares - BATCH;
    const back = pooled - products;
    let pair = at + 2;
    for (let from = products + BATCH; from < sums; from += BATCH, pair += 2) {
      const multiple = records[pair];
      const cross = scale * records[pair + 1];
      for (let t = 0; t < count; t++) {
        const product = states[(pooled + t) | 0];
        const own = (from + t) | 0;
        const all = (own + back) | 0;
        const rest = states[all] - multiple * product;
        states[(own + step) | 0] = states[own] - multiple * states[(products + t) | 0] - cross * product;
        states[(all + step) | 0] = rest;
      }
    }
    const cross = records[pair + 1];
    for (let t = 0; t < count; t++) {
      const product = states[(pooled + t) | 0];
      const coefficient = scale * product;
      const own = (squares + t) | 0;
      const all = (own + back) | 0;
      const square = states[own] - coefficient * (2 * states[(products + t) | 0] - coefficient * length);
      const sum = states[(sums + t) | 0] - cross * coefficient;
      states[(all + step) | 0] = states[all] - coefficient * product;
      states[(own + step) | 0] = square;
      states[(sums + step + t) | 0] = sum;
    }
  }

  private tabulate(levels: Float64Array[][], size: number, pivot: number, mask: number): void {
    const { m, records, share } = this;
    const columns = m + 2;
    const row = pivot * columns;
    const node = this.nodes++;
    const ofFit = (grams: readonly Float64Array[], lane: number, at: number): number =>
      grams[share ? 0 : lane][at];
    this.masks[node] = mask;
    this.sizes[node] = size;
    this.pivots[node] = pivot;
    this.starts[node] = this.filled;
    for (const [lane, gram] of levels[size].entries()) {
      const left = ofFit(levels[size], lane, row + pivot);
      if (!(left > LEAST_LEFT * ofFit(this.grams, lane, row + pivot))) this.usable = false;
      const pairs = this.filled - 2 * pivot;
      records[this.filled++] = 1 / left;
      records[this.filled++] = gram[row + pivot];
      for (let j = pivot + 1; j < columns; j++) {
        const multiple = j <= m ? ofFit(levels[size], lane, row + j) / left : 0;
        const cross = gram[row + j] - multiple * gram[row + pivot];
        records[this.filled++] = multiple;
        records[this.filled++] = cross;
        for (let i = pivot + 1; i <= j; i++) {
          levels[size + 1][lane][i * columns + j] =
            gram[i * columns + j] - records[pairs + 2 * i] * cross - multiple * gram[row + i];
        }
      }
    }
    for (let next = pivot + 1; next <= m && this.usable; next++)
      this.tabulate(levels, size + 1, next, mask | (1 << (next - 1)));
  }
}

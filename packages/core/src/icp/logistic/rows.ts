import { rowCount, type Sample, type Subset } from '../sample';
import { TILE_ROWS, tile } from './tile';

/** The entries per environment in `sums`: Σr, Σr², and the second to fourth cumulants of its count of outcomes. */
export const SUMS = 5;

/** The rows of a sample with a two-valued target, under the coefficients last given. These end in the intercept. */
export class LogisticRows {
  /** 0 or 1. The sample is centred, so the larger of the target's two values is the positive one. */
  readonly outcomes: Float64Array;
  /** The fitted probabilities. The residuals r are the outcomes less these. */
  readonly chances: Float64Array;
  /** Xᵀr, with two entries of scratch space after it. */
  readonly gradient: Float64Array;
  /** By environment, and last for all of them, once `summarise` was called. */
  readonly sums: Float64Array;
  /** Changes whenever `chances` do. */
  version = 0;
  private summarised = -1;
  private readonly beta: Float64Array;

  constructor(readonly sample: Sample) {
    const { predictors, sizes, values } = sample;
    const n = rowCount(sizes);
    this.outcomes = values.subarray(predictors * n).map((value) => +(value > 0));
    this.chances = new Float64Array(n);
    this.gradient = new Float64Array(predictors + 3);
    this.beta = new Float64Array(predictors + 3);
    this.sums = new Float64Array(SUMS * (sizes.length + 1));
  }

  /** Sets `chances` and `gradient`. */
  evaluate(set: Subset, coefficients: Float64Array): void {
    const { outcomes, chances, gradient, beta } = this;
    this.version++;
    beta.fill(0).set(coefficients.subarray(0, set.size + 1));
    gradient.fill(0);
    for (let start = 0; start < chances.length; start += TILE_ROWS) {
      const rows = this.load(set, start);
      tile.residuals.set(outcomes.subarray(start, start + rows));
      tile.predict(rows, set.size + 1, beta, gradient);
      chances.set(tile.chances.subarray(0, rows), start);
    }
  }

  /** Writes the lower triangle of the information matrix at the current `chances`, row by row. */
  inform(set: Subset, information: Float64Array): void {
    information.fill(0);
    for (let start = 0; start < this.chances.length; start += TILE_ROWS) {
      const rows = this.load(set, start);
      tile.chances.set(this.chances.subarray(start, start + rows));
      tile.inform(rows, set.size + 1, information);
    }
  }

  deviance(): number {
    const { outcomes, chances } = this;
    let logarithm = 0;
    // No chance is below 1e-14, so a product of 20 does not underflow.
    for (let i = 0; i < chances.length; ) {
      let product = 1;
      for (const end = Math.min(i + 20, chances.length); i < end; i++)
        product *= 1 - Math.abs(outcomes[i] - chances[i]);
      logarithm += Math.log(product);
    }
    return -2 * logarithm;
  }

  summarise(): void {
    const { outcomes, chances, sums } = this;
    const { sizes } = this.sample;
    if (this.summarised === this.version) return;
    this.summarised = this.version;
    const all = SUMS * sizes.length;
    sums.fill(0, all);
    for (let e = 0, i = 0; e < sizes.length; e++) {
      let sum = 0;
      let squares = 0;
      let variance = 0;
      let skew = 0;
      let peak = 0;
      for (const end = i + sizes[e]; i < end; i++) {
        const chance = chances[i];
        const residual = outcomes[i] - chance;
        const weight = chance * (1 - chance);
        sum += residual;
        squares += residual * residual;
        variance += weight;
        skew += weight * chance;
        peak += weight * weight;
      }
      const at = SUMS * e;
      sums[at] = sum;
      sums[at + 1] = squares;
      sums[at + 2] = variance;
      sums[at + 3] = variance - 2 * skew;
      sums[at + 4] = variance - 6 * peak;
      for (let entry = 0; entry < SUMS; entry++) sums[all + entry] += sums[at + entry];
    }
  }

  /** Puts the set's columns, and one of ones, into the tile. Returns its number of rows. */
  private load({ members, size }: Subset, start: number): number {
    const n = this.chances.length;
    const rows = Math.min(TILE_ROWS, n - start);
    for (let a = 0; a < size; a++) {
      const from = members[a] * n + start;
      tile.columns.set(this.sample.values.subarray(from, from + rows), a * TILE_ROWS);
    }
    tile.columns.fill(1, size * TILE_ROWS, size * TILE_ROWS + rows);
    return rows;
  }
}

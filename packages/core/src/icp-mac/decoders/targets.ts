import type { MomentRoots } from '../../icp/moment-roots';
import { chiSquaredFrom } from '../../numeric/bartlett';
import type { Rng } from '../../numeric/rng';
import { drawSigma, type Model } from '../model/channel';
import { Support } from '../model/support';

/** Trials that are drawn and tested together, so that inner loops are long and plain. A set of them is one word. */
export const BATCH = 32;

/** A batch of draws of y, each as the last column of the `MomentRoots` that hold the design. */
export class Targets {
  /** By entry of that column, then by trial. */
  private readonly values: Float64Array;
  /** By trial: the support, as a bit mask. */
  readonly truths = new Int32Array(BATCH);
  count = 0;
  private readonly sigmas = new Float64Array(BATCH);
  private readonly support: Support;

  constructor(
    private readonly model: Model,
    private readonly moments: MomentRoots,
  ) {
    this.values = new Float64Array(moments.dimension * BATCH);
    this.support = new Support(model.channel.m, model.k);
  }

  draw(rng: Rng, count: number): void {
    const { support, truths, sigmas, values, moments } = this;
    this.count = count;
    for (let t = 0; t < count; t++) {
      support.draw(rng);
      truths[t] = support.words[0] & ((1 << support.m) - 1);
      sigmas[t] = drawSigma(rng, this.model.noise);
    }
    rng.fillNormal(values, moments.dimension * count);
    for (let env = 0; env < moments.sizes.length; env++) this.shapeNoise(rng, env);
    this.addSignals();
  }

  /** Puts one trial's y into the moments. */
  place(trial: number): void {
    const { values, dimension, predictors } = this.moments;
    for (let i = 0; i < dimension; i++)
      values[predictors * dimension + i] = this.values[i * this.count + trial];
    this.moments.centre(predictors);
  }

  /**
   * Writes, from `start` on and `BATCH` apart, each y's inner products with [1, x…, 1, y] in one environment.
   * The design's blocks are upper triangular below their means, so the loop may take two rows at a time.
   */
  correlate(env: number, out: number[], start: number): void {
    const { values, count } = this;
    const { values: design, dimension, height, predictors: m, sizes } = this.moments;
    const block = Math.imul(env * height, count);
    const root = Math.sqrt(sizes[env]);
    for (let t = 0; t < count; t++) {
      let squares = 0;
      for (let i = 0, at = block + t; i < height; i++, at = (at + count) | 0) squares += values[at] ** 2;
      out[start + t] = out[start + (m + 1) * BATCH + t] = root * values[block + t];
      out[start + (m + 2) * BATCH + t] = squares;
    }
    for (let j = 0; j < m; j++) {
      const column = j * dimension + env * height;
      const to = start + (j + 1) * BATCH;
      for (let i = 0; i <= j + 1; i += 2) {
        const a = design[column + i];
        const b = design[column + i + 1];
        const from = block + i * count;
        for (let t = 0; t < count; t++) {
          const sum = a * values[(from + t) | 0] + b * values[(from + count + t) | 0];
          out[(to + t) | 0] = i === 0 ? sum : out[(to + t) | 0] + sum;
        }
      }
    }
  }

  /** Noise is normal along the mean and each direction that the design spans; the rest of it is one χ² draw. */
  private shapeNoise(rng: Rng, env: number): void {
    const { values, sigmas, count } = this;
    const { values: design, dimension, height, predictors: m, sizes } = this.moments;
    let degrees = sizes[env];
    let at = env * height * count;
    for (let j = -1; j < m; j++) {
      const spanned = Number(j < 0 || (degrees > 0 && design[j * dimension + env * height + j + 1] !== 0));
      degrees -= spanned;
      for (let t = 0; t < count; t++, at++) values[at] *= spanned * sigmas[t];
    }
    for (let t = 0; t < count; t++, at++)
      values[at] = sigmas[t] * Math.sqrt(chiSquaredFrom(rng, degrees, values[at]));
  }

  private addSignals(): void {
    const { values, truths, count } = this;
    const { values: design, dimension } = this.moments;
    for (let t = 0; t < count; t++) {
      for (let left = truths[t]; left !== 0; left &= left - 1) {
        const column = Math.imul(31 - Math.clz32(left & -left), dimension);
        for (let i = 0, at = t; i < dimension; i++, at = (at + count) | 0)
          values[at] += design[(column + i) | 0];
      }
    }
  }
}

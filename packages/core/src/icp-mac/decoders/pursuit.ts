import { dot, PackedColumns } from '../../numeric/dense/products';
import { doubles } from '../../numeric/doubles';
import { CauseFit } from './cause-fit';
import { UnitColumns } from './unit-columns';

/** A later predictor must correlate better by this share, so rounding never decides between twins. */
export const TIE = 1e-9;

/**
 * Orthogonal matching pursuit on unit-norm columns, with only the causes to pick from. That is the real one's path
 * until it errs, which it does if a non-cause would have led at some step.
 */
export class Pursuit extends UnitColumns {
  readonly fit: CauseFit;
  /** By predictor: its inner product with the noise. */
  readonly noises: Float64Array;
  /** The causes not yet picked, and the steps of the latest walk. */
  left = 0;
  steps = 0;
  /** By step of that walk: the score of the cause picked. */
  readonly leads: number[];
  /** Likewise that cause, and the shares before it. */
  readonly picks: Int32Array;
  private readonly path: PackedColumns;
  /** The places of the causes that are left, in rising order. */
  private readonly open: Int32Array;
  /** Once nothing but rounding is left to explain, all predictors tie at this score. */
  private floor = 0;
  private readonly signals: Float64Array;

  /** A walk takes at most `stride` steps. */
  constructor(
    m: number,
    private readonly stride: number,
  ) {
    super(m);
    this.fit = new CauseFit(m, this.gram);
    this.noises = new Float64Array(m);
    this.leads = doubles(stride);
    this.picks = new Int32Array(stride);
    this.path = new PackedColumns(m, stride);
    this.open = new Int32Array(m + 1);
    this.signals = new Float64Array(stride);
  }

  start(truth: Uint8Array, noise: Float64Array): void {
    const { m, fit, open } = this;
    const { causes } = fit;
    let size = 0;
    for (let j = 0; j < m; j++) {
      causes[size] = j;
      size = (size + truth[j]) | 0;
    }
    for (let place = 0; place < size; place++) open[place] = place;
    this.left = fit.size = size;
    this.floor = 0;
    this.gram.correlate(noise, this.noises);
    fit.start(this.norms, this.noises);
  }

  /** Takes the next steps. Returns the largest ‖shares‖² over a squared lead. */
  walk(): number {
    const { fit, open } = this;
    const { causes, shares, correlations, size } = fit;
    this.steps = Math.min(this.stride, this.left);
    let most = 0;
    for (let step = 0; step < this.steps; step++) {
      const count = this.left--;
      let pick = 0;
      let lead = this.floor;
      for (let i = 0; i < count; i++) {
        const score = Math.abs(correlations[open[i]]);
        if (score <= lead * (1 + TIE)) continue;
        pick = i;
        lead = score;
      }
      const place = open[pick];
      for (let i = pick; i < count; i++) open[i] = open[i + 1];
      this.picks[step] = causes[place];
      this.leads[step] = lead;
      this.path.setColumn(step, shares, 0, size);
      const ratio = lead > this.floor ? dot(shares, 0, shares, 0, size) / (lead * lead) : Infinity;
      if (ratio > most) most = ratio;
      this.floor ||= lead * 1e-12;
      if (count > 1) fit.enter(place);
    }
    return most;
  }

  /** At how many steps of the walk predictor j leads, given its inner products with the causes and the noise. */
  stepsLed(j: number, cosines: Float64Array, noise: number): number {
    const { signals, leads, picks, floor, steps } = this;
    this.path.multiply(cosines, signals, this.fit.size);
    let led = 0;
    for (let step = 0; step < steps; step++) {
      const score = Math.abs(signals[step] + noise);
      const lead = leads[step];
      if (score * (1 + TIE) < lead && lead > floor) continue;
      if (j < picks[step] || score > lead * (1 + TIE)) led++;
    }
    return led;
  }
}

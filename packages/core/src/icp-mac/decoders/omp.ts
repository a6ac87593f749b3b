import { doubles } from '../../numeric/doubles';
import { PackedColumns } from '../../numeric/packed-columns';
import { dot } from '../../numeric/qr';
import { Gram } from '../gram';
import { CauseFit } from './cause-fit';
import { FALSE_CAUSE, type Observation, RIGHT, type Verdict } from './decoder';
import type { GuardedDecoder } from './hazards';

/** A later predictor must correlate better by this share, so rounding never decides between twins. */
const TIE = 1e-9;
/** The steps that are taken before the non-causes are looked at. */
const STEPS = 8;

/**
 * Orthogonal matching pursuit on unit-norm columns, for as many steps as there are causes. Until it errs it picks
 * only causes, so its path is found among those, and it errs if a non-cause would have led at some step. Most cannot:
 * a score is at most |the predictor's noise| + ‖its cosines with the causes‖·‖the causes' shares in the residual‖.
 */
export class OmpDecoder implements GuardedDecoder {
  private readonly gram: Gram;
  private readonly fit: CauseFit;
  private readonly unitFactor: Float64Array;
  /** By predictor: its length, its inner product with the noise, and the sum of its squared cosines. */
  private readonly norms: Float64Array;
  private readonly noises: Float64Array;
  private readonly reaches: number[];
  /** The places of the causes not yet picked, in rising order. */
  private readonly open: Int32Array;
  /** By step: the shares before it, the predictor picked, and that one's score. */
  private readonly path: PackedColumns;
  private readonly picks = new Int32Array(STEPS);
  private readonly leads = doubles(STEPS);
  /** Once nothing but rounding is left to explain, all predictors tie at this score. */
  private floor = 0;
  private readonly suspects: Int32Array;
  private readonly cosines: Float64Array;
  private readonly signals = new Float64Array(STEPS);

  constructor(private readonly m: number) {
    this.gram = new Gram(m);
    this.fit = new CauseFit(m, this.gram);
    this.unitFactor = new Float64Array(m * m);
    this.norms = new Float64Array(m);
    this.noises = new Float64Array(m);
    this.reaches = doubles(m);
    this.open = new Int32Array(m + 1);
    this.path = new PackedColumns(m, STEPS);
    this.suspects = new Int32Array(m + 1);
    this.cosines = new Float64Array(m);
  }

  load(factor: Float64Array): void {
    const { m, norms, unitFactor } = this;
    for (let j = 0; j < m; j++) {
      norms[j] = Math.sqrt(dot(factor, j * m, factor, j * m, j + 1));
      const scale = 1 / (norms[j] || Infinity);
      for (let at = j * m; at <= j * m + j; at++) unitFactor[at] = scale * factor[at];
    }
    this.gram.load(unitFactor);
  }

  decode({ truth, noise }: Observation): Verdict {
    const { fit, open } = this;
    this.observe(truth, noise);
    fit.start(this.norms, this.noises);
    this.gram.sumSquares(fit.causes, fit.size, this.reaches);
    for (let place = 0; place < fit.size; place++) open[place] = place;
    this.floor = 0;
    for (let left = fit.size; left > 0; left -= STEPS) {
      const steps = Math.min(STEPS, left);
      const suspects = this.listSuspects(truth, steps, this.walk(steps, left));
      for (let i = 0; i < suspects; i++) if (this.overtakes(this.suspects[i], steps)) return FALSE_CAUSE;
    }
    return RIGHT;
  }

  slackCount(causes: number): number {
    return 2 * (this.m - causes) * (2 ** causes - 1);
  }

  /** After any proper subset of the causes, a weighted mean of the others' correlations beats every non-cause's. */
  slacks(truth: Uint8Array, noise: Float64Array, out: Float64Array): boolean {
    const { m, fit, noises, norms, cosines } = this;
    this.observe(truth, noise);
    const { causes, size } = fit;
    for (let subset = 0, at = 0, count = this.slackCount(size); at < count; subset++) {
      fit.start(norms, noises);
      for (let a = 0; a < size; a++) if ((subset >> a) & 1 && !fit.enter(a)) return false;
      let sum = 0;
      let weight = 0;
      for (let a = 0; a < size; a++) {
        if ((subset >> a) & 1) continue;
        sum += norms[causes[a]] * fit.correlations[a];
        weight += norms[causes[a]];
      }
      const lead = ((1 - 2 * TIE) * sum) / weight;
      for (let j = 0; j < m; j++) {
        if (truth[j] === 1) continue;
        this.gather(j);
        const score = noises[j] + dot(cosines, 0, fit.shares, 0, size);
        out[at++] = lead - score;
        out[at++] = lead + score;
      }
    }
    return true;
  }

  private observe(truth: Uint8Array, noise: Float64Array): void {
    const { m, fit } = this;
    const { causes } = fit;
    let size = 0;
    for (let j = 0; j < m; j++) {
      causes[size] = j;
      size = (size + truth[j]) | 0;
    }
    fit.size = size;
    this.gram.correlate(noise, this.noises);
  }

  /** Picks among the causes, of which `left` are open. Returns the largest ‖shares‖² over a squared lead. */
  private walk(steps: number, left: number): number {
    const { fit, open } = this;
    const { causes, shares, correlations, size } = fit;
    let most = 0;
    for (let step = 0; step < steps; step++) {
      const count = left - step;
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

  /** Lists the non-causes that the bound does not clear for all these steps at once, and returns their number. */
  private listSuspects(truth: Uint8Array, steps: number, perReach: number): number {
    const { m, suspects, noises, reaches, leads } = this;
    let least = leads[0];
    for (let step = 1; step < steps; step++) if (leads[step] < least) least = leads[step];
    const top = least * (1 - 2 * TIE);
    const scale = perReach * least * least;
    let count = 0;
    // Bits, because a branch would often be mispredicted.
    for (let first = 0; first < m; first += 32) {
      let cleared = -1;
      for (let j = Math.min(m, first + 32) - 1; j >= first; j--) {
        const room = top - Math.abs(noises[j]);
        cleared = (cleared << 1) | truth[j] | +(room * Math.abs(room) > scale * reaches[j]);
      }
      for (let left = ~cleared; left !== 0; left &= left - 1)
        suspects[count++] = first + 31 - Math.clz32(left & -left);
    }
    return count;
  }

  /** Whether non-cause j would have been picked at one of the steps. */
  private overtakes(j: number, steps: number): boolean {
    const { signals, leads, picks, floor } = this;
    this.gather(j);
    this.path.multiply(this.cosines, signals, this.fit.size);
    const noise = this.noises[j];
    for (let step = 0; step < steps; step++) {
      const score = Math.abs(signals[step] + noise);
      const lead = leads[step];
      if (score * (1 + TIE) < lead && lead > floor) continue;
      if (j < picks[step] || score > lead * (1 + TIE)) return true;
    }
    return false;
  }

  /** Sets `cosines` to predictor j's with the causes. */
  private gather(j: number): void {
    const { m, cosines } = this;
    const { causes, size } = this.fit;
    const { entries } = this.gram;
    for (let a = 0; a < size; a++) cosines[a] = entries[(Math.imul(causes[a], m) + j) | 0];
  }
}

import { dot } from '../../numeric/qr';
import { ActiveSet } from './active-set';
import { FALSE_CAUSE, type Observation, RIGHT, type Verdict } from './decoder';
import { Gram } from './gram';
import type { GuardedDecoder } from './hazards';

/** A later predictor must correlate better by this share, so rounding never decides between twins. */
const TIE = 1e-9;

/** Orthogonal matching pursuit on unit-norm columns, for as many steps as there are causes. */
export class OmpDecoder implements GuardedDecoder {
  private readonly gram: Gram;
  private readonly active: ActiveSet;
  private readonly inverseNorms: Float64Array;
  /** Each predictor's inner product with the residual. */
  private readonly correlations: Float64Array;
  private readonly residual: Float64Array;
  private readonly causes: Int32Array;
  private readonly picked: Uint8Array;
  private readonly minusOnes: Float64Array;
  private readonly change: Float64Array;

  constructor(private readonly m: number) {
    this.gram = new Gram(m);
    this.active = new ActiveSet(m, this.gram);
    this.inverseNorms = new Float64Array(m);
    this.correlations = new Float64Array(m);
    this.residual = new Float64Array(m);
    this.causes = new Int32Array(m);
    this.picked = new Uint8Array(m);
    this.minusOnes = new Float64Array(m).fill(-1);
    this.change = new Float64Array(m);
  }

  load(factor: Float64Array): void {
    const { m } = this;
    this.gram.load(factor);
    for (let j = 0; j < m; j++)
      this.inverseNorms[j] = 1 / Math.sqrt(dot(factor, j * m, factor, j * m, j + 1) || Infinity);
  }

  decode({ truth, noise }: Observation): Verdict {
    const { m, gram, active, correlations, picked, inverseNorms, change } = this;
    const steps = this.start(truth, noise);
    active.size = 0;
    let floor = 0;
    for (let step = 0; step < steps; step++) {
      let pick = -1;
      let best = floor;
      for (let j = 0; j < m; j++) {
        const score = Math.abs(correlations[j]) * inverseNorms[j];
        if (score <= best || picked[j] === 1) continue;
        pick = j;
        best = score * (1 + TIE);
      }
      // Once nothing but rounding is left to explain, all predictors tie.
      if (step === 0) floor = best * 1e-12;
      if (pick < 0) pick = picked.indexOf(0);
      if (truth[pick] === 0) return FALSE_CAUSE;
      picked[pick] = 1;
      if (step + 1 === steps || !active.add(pick)) continue;
      // The residual was orthogonal to the earlier picks.
      for (let a = 0; a < active.size; a++) change[a] = 0;
      change[active.size - 1] = correlations[pick];
      active.solve(change);
      gram.subtract(correlations, active.members, change, active.size, correlations);
    }
    return RIGHT;
  }

  slackCount(causes: number): number {
    return 2 * (this.m - causes) * (2 ** causes - 1);
  }

  /** After any proper subset of the causes, a weighted mean of the others' correlations beats every non-cause's. */
  slacks(truth: Uint8Array, noise: Float64Array, out: Float64Array): boolean {
    const { m, gram, active, causes, correlations, inverseNorms, change, residual } = this;
    const steps = this.start(truth, noise);
    for (let subset = 0, at = 0, count = this.slackCount(steps); at < count; subset++) {
      active.size = 0;
      for (let a = 0; a < steps; a++) if ((subset >> a) & 1 && !active.add(causes[a])) return false;
      for (let a = 0; a < active.size; a++) change[a] = correlations[active.members[a]];
      active.solve(change);
      gram.subtract(correlations, active.members, change, active.size, residual);
      let sum = 0;
      let weight = 0;
      for (let a = 0; a < steps; a++) {
        if ((subset >> a) & 1) continue;
        sum += residual[causes[a]];
        weight += 1 / inverseNorms[causes[a]];
      }
      const lead = ((1 - 2 * TIE) * sum) / weight;
      for (let j = 0; j < m; j++) {
        if (truth[j] === 1) continue;
        out[at++] = lead - residual[j] * inverseNorms[j];
        out[at++] = lead + residual[j] * inverseNorms[j];
      }
    }
    return true;
  }

  /** Lists the causes, sets the correlations with y, and returns the number of causes. */
  private start(truth: Uint8Array, noise: Float64Array): number {
    const { m, gram, correlations, causes, picked } = this;
    let steps = 0;
    for (let j = 0; j < m; j++) {
      picked[j] = 0;
      causes[steps] = j;
      steps += truth[j];
    }
    for (let a = 0; a < steps; a++) gram.require(causes[a]);
    gram.correlate(noise, correlations);
    gram.subtract(correlations, causes, this.minusOnes, steps, correlations);
    return steps;
  }
}

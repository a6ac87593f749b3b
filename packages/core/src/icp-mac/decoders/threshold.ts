import { normalTail } from '../../numeric/normal';
import { dot } from '../../numeric/qr';
import type { Rng } from '../../numeric/rng';
import type { Model } from '../channel';
import type { Ensemble } from '../ensemble';
import { Support } from '../support';
import {
  type Counts,
  type DecoderTrials,
  FALSE_CAUSE,
  MISSED,
  type Observation,
  RIGHT,
  type SupportDecoder,
  type Verdict,
} from './decoder';
import { drawSigma, drawTruth, SeparateTrials } from './trials';
import { invertUpper } from './triangular';

/** Least squares gives truth + R⁻¹·noise, and keeps the entries above ½. R must have full rank. */
export class ThresholdDecoder implements SupportDecoder {
  private factor: Float64Array = new Float64Array(0);

  load(factor: Float64Array): void {
    this.factor = factor;
  }

  /** Overwrites the noise. */
  decode({ truth, noise }: Observation): Verdict {
    const { factor } = this;
    const m = noise.length;
    let verdict: Verdict = RIGHT;
    for (let j = m - 1; j >= 0; j--) {
      const error = noise[j] / factor[j * m + j];
      if (error * (1 - 2 * truth[j]) > 0.5) {
        if (truth[j] === 0) return FALSE_CAUSE;
        verdict = MISSED;
      }
      for (let i = 0; i < j; i++) noise[i] -= error * factor[j * m + i];
    }
    return verdict;
  }
}

/**
 * The same trials, at a cost in proportion to the errors. A trial errs if one of the events "entry i of
 * environment e is wrong" holds, and their probabilities are known. It becomes a candidate with their sum
 * as its chance; is drawn given one event, picked by probability; and errs with chance 1/(events that hold).
 * Errors then have exactly their natural frequency and distribution (Karp and Luby's coverage method).
 */
class ThinnedTrials implements DecoderTrials {
  /** The sum of the events' probabilities at the largest σ. */
  readonly union: number;
  private readonly support: Support;
  private readonly truth: Uint8Array;
  private readonly normals: Float64Array;
  /** By event: its row of R⁻¹, that row's length, and the sum of the probabilities up to it. */
  private readonly directions: Float64Array;
  private readonly spreads: Float64Array;
  private readonly cumulative: Float64Array;

  constructor(private readonly model: Model) {
    const { m, factors } = model.channel;
    const inverse = new Float64Array(m * m);
    this.support = new Support(m, model.k);
    this.truth = new Uint8Array(m);
    this.normals = new Float64Array(m);
    this.directions = new Float64Array(factors.length * m * m);
    for (const [env, factor] of factors.entries()) {
      invertUpper(factor, m, inverse);
      this.directions.set(
        inverse.map((_, at) => inverse[(at % m) * m + Math.floor(at / m)]),
        env * m * m,
      );
    }
    const { directions } = this;
    this.spreads = new Float64Array(factors.length * m).map((_, event) =>
      Math.sqrt(dot(directions, event * m, directions, event * m, m)),
    );
    let sum = 0;
    this.cumulative = this.spreads.map((spread) => {
      sum += normalTail(0.5 / (spread * Math.sqrt(model.noise.most)));
      return sum;
    });
    this.union = sum;
  }

  run(rng: Rng, trials: number): Counts {
    const { noise } = this.model;
    const counts = { errors: 0, falseCauses: 0 };
    for (let candidates = rng.binomial(trials, this.union); candidates > 0; candidates--) {
      const pick = rng.unit() * this.union;
      let event = 0;
      while (event < this.cumulative.length - 1 && this.cumulative[event] <= pick) event++;
      const sigma = drawSigma(rng, noise);
      const edge = 0.5 / this.spreads[event];
      if (
        noise.most > noise.least &&
        rng.unit() * normalTail(edge / Math.sqrt(noise.most)) > normalTail(edge / sigma)
      )
        continue;
      const verdict = this.decodeGiven(rng, event, 0.5 / sigma);
      if (verdict !== RIGHT) counts.errors++;
      if (verdict === FALSE_CAUSE) counts.falseCauses++;
    }
    return counts;
  }

  /** An entry is wrong when its error, in units of σ, passes `limit` on the wrong side. */
  private decodeGiven(rng: Rng, given: number, limit: number): Verdict {
    const { truth, normals, directions, spreads } = this;
    const m = truth.length;
    const mostEvents = 1 / rng.unit();
    drawTruth(rng, this.support, truth);
    let events = 0;
    let verdict: Verdict = MISSED;
    for (let first = 0; first < spreads.length; first += m) {
      rng.fillNormal(normals);
      if (given >= first && given < first + m) {
        const error =
          (1 - 2 * truth[given - first]) * spreads[given] * rng.normalTail(limit / spreads[given]);
        const step = (error - dot(directions, given * m, normals, 0, m)) / spreads[given] ** 2;
        for (let i = 0; i < m; i++) normals[i] += step * directions[given * m + i];
      }
      for (let j = 0; j < m; j++) {
        const error = dot(directions, (first + j) * m + j, normals, j, m - j);
        if (first + j !== given && error * (1 - 2 * truth[j]) <= limit) continue;
        if (++events > mostEvents) return RIGHT;
        if (truth[j] === 0) verdict = FALSE_CAUSE;
      }
    }
    return verdict;
  }
}

export function hasFullRank({ channel: { m, factors } }: Model): boolean {
  return factors.every((factor) => factor.every((entry, at) => at % (m + 1) !== 0 || entry !== 0));
}

export function thresholdTrials(model: Model, ensemble?: Ensemble): DecoderTrials {
  const thinned = ensemble ? undefined : new ThinnedTrials(model);
  return thinned && thinned.union < 0.7
    ? thinned
    : new SeparateTrials(model, () => new ThresholdDecoder(), ensemble);
}

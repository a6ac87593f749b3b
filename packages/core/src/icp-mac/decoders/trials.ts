import type { Rng } from '../../numeric/rng';
import { drawSigma, type Model } from '../channel';
import type { Ensemble } from '../ensemble';
import { Support } from '../support';
import {
  type Counts,
  type DecoderTrials,
  FALSE_CAUSE,
  type Observation,
  RIGHT,
  type SupportDecoder,
} from './decoder';

export function drawTruth(rng: Rng, support: Support, truth: Uint8Array): void {
  support.draw(rng);
  for (let j = 0; j < truth.length; j++) truth[j] = support.bit(j);
}

/** Trials of a decoder that takes each of the model's environments on its own. */
export class SeparateTrials implements DecoderTrials {
  private readonly support: Support;
  private readonly decoders: SupportDecoder[];
  private readonly observation: Observation;

  /** `create` makes the decoder for an environment of so many rows. An `ensemble` replaces the model's design. */
  constructor(
    private readonly model: Model,
    create: (rows: number) => SupportDecoder,
    private readonly ensemble?: Ensemble,
  ) {
    const { m, rows, factors } = model.channel;
    this.support = new Support(m, model.k);
    this.observation = { truth: new Uint8Array(m), noise: new Float64Array(m), outside: 0 };
    this.decoders = rows.map((n) => create(n));
    if (!ensemble) for (const [env, factor] of factors.entries()) this.decoders[env].load(factor);
  }

  run(rng: Rng, trials: number): Counts {
    const { model, decoders, observation, ensemble } = this;
    const { m, rows } = model.channel;
    const { truth, noise } = observation;
    const counts = { errors: 0, falseCauses: 0 };
    for (let trial = 0; trial < trials; trial++) {
      const sigma = drawSigma(rng, model.noise);
      drawTruth(rng, this.support, truth);
      let worst: number = RIGHT;
      for (let env = 0; env < decoders.length && worst !== FALSE_CAUSE; env++) {
        const decoder = decoders[env];
        if (ensemble) decoder.load(ensemble.draw(rng, env));
        rng.fillNormal(noise);
        for (let j = 0; j < m; j++) noise[j] *= sigma;
        if (decoder.needsRss) observation.outside = sigma * sigma * rng.chiSquared(rows[env] - m);
        worst = Math.max(worst, decoder.decode(observation));
      }
      if (worst !== RIGHT) counts.errors++;
      if (worst === FALSE_CAUSE) counts.falseCauses++;
    }
    return counts;
  }
}

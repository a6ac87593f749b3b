import type { Rng } from '../../numeric/rng';
import { drawSigma, type Model } from '../model/channel';
import type { Ensemble } from '../model/ensemble';
import { Support } from '../model/support';
import {
  type DecoderTrials,
  FALSE_CAUSE,
  type Observation,
  type Outcome,
  RIGHT,
  type SupportDecoder,
  worseOf,
} from './decoder';

/** Draws what one environment sees of a truth, and decodes it. */
export interface Receiver {
  receive(rng: Rng, truth: Uint8Array, sigma: number): Outcome;
}

export function drawTruth(rng: Rng, support: Support, truth: Uint8Array): Uint8Array {
  support.draw(rng);
  for (let j = 0; j < truth.length; j++) truth[j] = support.bit(j);
  return truth;
}

/** `create` makes the decoder for an environment of so many rows. An `ensemble` replaces the model's design. */
export function receiversOf(
  { channel }: Model,
  create: (rows: number) => SupportDecoder,
  ensemble?: Ensemble,
): Receiver[] {
  const { m, rows, factors } = channel;
  const noise = new Float64Array(m);
  const observation: Observation = { truth: new Uint8Array(m), noise, outside: 0 };
  return rows.map((n, env) => {
    const decoder = create(n);
    if (!ensemble) decoder.load(factors[env]);
    return {
      receive(rng, truth, sigma): Outcome {
        if (ensemble) decoder.load(ensemble.draw(rng, env));
        rng.fillNormal(noise);
        for (let j = 0; j < m; j++) noise[j] *= sigma;
        observation.truth = truth;
        if (decoder.needsRss) observation.outside = sigma * sigma * rng.chiSquared(n - m);
        return decoder.decode(observation);
      },
    };
  });
}

/** Trials that are right if each of the `receivers` is. */
export function separateTrials(
  { channel: { m }, k, noise }: Model,
  receivers: readonly Receiver[],
): DecoderTrials {
  const support = new Support(m, k);
  const truth = new Uint8Array(m);
  return (rng, trials) => {
    const counts = { errors: 0, falseCauses: 0 };
    for (let trial = 0; trial < trials; trial++) {
      const sigma = drawSigma(rng, noise);
      drawTruth(rng, support, truth);
      let worst: Outcome = RIGHT;
      for (let env = 0; env < receivers.length && worst !== FALSE_CAUSE; env++)
        worst = worseOf(worst, receivers[env].receive(rng, truth, sigma));
      if (worst !== RIGHT) counts.errors++;
      if (worst === FALSE_CAUSE) counts.falseCauses++;
    }
    return counts;
  };
}

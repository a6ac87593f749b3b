import { dot } from '../../../numeric/dense/products';
import { normalTail } from '../../../numeric/normal';
import type { Rng } from '../../../numeric/rng';
import { drawSigma, type Model } from '../../model/channel';
import { Support } from '../../model/support';
import { drawBeyond } from '../../samplers/half-space';
import type { DecoderEvents } from '../../samplers/union-sampler';
import { type Outcome, RIGHT, type SupportDecoder, worseOf } from '../decoder';
import { drawTruth } from '../trials';
import type { HalfSpaces } from './half-spaces';
import { type Listing, SupportEvents } from './support-events';
import { supportUnions, unrank } from './support-unions';

/** The most half-spaces that one support may have, and the most that are kept from the supports drawn so far. */
const MOST_OF_ONE = 1e6;
const MOST_KEPT = 2e6;

/**
 * The errors of a decoder on the model's fixed design, unless one support has too many half-spaces. An entry is a
 * support, or all of them; a trial then picks one of its half-spaces. Their chances are reckoned at the largest σ²,
 * and a trial's share is what is left at its own.
 */
export function halfSpaceEvents(
  model: Model,
  createDecoder: () => SupportDecoder,
  createHalfSpaces: (factor: Float64Array) => HalfSpaces,
  mustSample: boolean,
): DecoderEvents | undefined {
  const {
    channel: { m, factors },
    k,
    noise,
  } = model;
  const environments = factors.map(createHalfSpaces);
  const most = environments.length * environments[0].count(k ?? 0);
  if (most > MOST_OF_ONE) return undefined;
  const supports = new SupportEvents(environments, most, Math.sqrt(noise.most));
  const { bounds, nearest, cutoff } = supportUnions(model, supports, mustSample);
  const decoders = factors.map(() => createDecoder());
  for (const [env, factor] of factors.entries()) decoders[env].load(factor);
  const support = new Support(m, k);
  const noises = factors.map(() => new Float64Array(m));
  const direction = new Float64Array(m);
  const kept = new Map<number, Listing>();
  // The trial in hand.
  let listing: Listing;
  let chosen = 0;
  let sigma = 0;

  function list(rng: Rng, entry: number): Listing {
    const isListed = bounds.length > 1;
    const truth = new Uint8Array(m);
    if (isListed) unrank(model, entry, truth);
    else drawTruth(rng, support, truth);
    const made = supports.list(truth, cutoff);
    if (isListed && kept.size * (made.edges.length + 100) < MOST_KEPT) kept.set(entry, made);
    return made;
  }

  return {
    logMasses: bounds.map((bound) => Math.log(bound / bounds.length)),
    outcome: RIGHT,

    /** Q(cx) ≤ Q(x)·exp(−(c² − 1)x²/2) for c ≥ 1. */
    unionUpTo(variance): number {
      const rate = (noise.most / variance - 1) / 2;
      return (
        bounds.reduce((sum, bound, i) => sum + bound * Math.exp(-rate * nearest[i] ** 2), 0) / bounds.length
      );
    },

    propose(rng, entry): number {
      listing = kept.get(entry) ?? list(rng, entry);
      sigma = drawSigma(rng, noise);
      const { edges, chances } = listing;
      if (!chances) return 1;
      if (chances.total === 0) return 0;
      chosen = chances.draw(rng);
      const share = chances.total / bounds[entry];
      if (noise.least === noise.most) return share;
      return (share * normalTail(edges[chosen] / sigma)) / normalTail(edges[chosen] / Math.sqrt(noise.most));
    },

    /** It decodes first, as only an error needs the count. */
    complete(rng): number {
      const { truth, edges, chances } = listing;
      for (const normals of noises) rng.fillNormal(normals);
      if (chances) {
        const env = supports.orient(listing, chosen, direction);
        drawBeyond(rng, direction, dot(direction, 0, direction, 0, m), edges[chosen] / sigma, noises[env], 0);
      }
      let outcome: Outcome = RIGHT;
      for (let env = 0; env < noises.length; env++) {
        for (let i = 0; i < m; i++) noises[env][i] *= sigma;
        outcome = worseOf(outcome, decoders[env].decode({ truth, noise: noises[env], outside: 0 }));
      }
      this.outcome = outcome;
      return chances && outcome !== RIGHT ? supports.countHolding(listing, noises) : 1;
    },
  };
}

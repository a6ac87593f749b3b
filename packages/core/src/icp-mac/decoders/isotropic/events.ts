import { Memo } from '@csweep/base';
import { drawSigma, type NoiseRange } from '../../model/channel';
import type { DecoderEvents } from '../../samplers/union-sampler';
import { RIGHT, worseOf } from '../decoder';
import { type Families, type IsotropicReceiver, LARGEST_MASS, type Proposal } from './families';

/** The errors of a decoder on an ensemble. Environments that are alike share a receiver, and so their entries. */
export function isotropicEvents(
  m: number,
  noise: NoiseRange,
  receivers: readonly IsotropicReceiver[],
): DecoderEvents {
  /** How many environments each receiver serves. */
  const counts = new Map<IsotropicReceiver, number>();
  const entries: { env: number; proposal: Proposal }[] = [];
  const logMasses: number[] = [];
  let [omitted, union] = [0, 0];
  for (const receiver of receivers) counts.set(receiver, 1 + (counts.get(receiver) ?? 0));
  for (const [receiver, count] of counts) {
    const families = receiver.list(Math.sqrt(noise.most));
    const env = receivers.indexOf(receiver);
    for (const [i, proposal] of families.proposals.entries()) {
      entries.push({ env, proposal });
      logMasses.push(families.logMasses[i] + Math.log(count));
    }
    omitted += count * families.omitted;
    union += count * massOf(families);
    if (union >= LARGEST_MASS) break;
  }
  /** By σ². Cells that differ only in their seed ask for the same ones. */
  const unions = new Memo<number>(64);
  const truth = new Uint8Array(m);
  // The trial in hand.
  let chosen = 0;
  let sigma = 0;

  return {
    logMasses,
    omitted,

    unionUpTo(variance): number {
      if (variance === noise.most || union >= LARGEST_MASS) return union;
      return unions.get([variance], () =>
        [...counts].reduce(
          (sum, [receiver, count]) => sum + count * massOf(receiver.list(Math.sqrt(variance))),
          0,
        ),
      );
    },

    propose(rng, entry): number {
      const { env, proposal } = entries[entry];
      chosen = env;
      sigma = drawSigma(rng, noise);
      return proposal(rng, sigma);
    },

    complete(rng): number {
      this.outcome = receivers[chosen].receiveProposed(rng, truth, sigma);
      let { holding } = receivers[chosen];
      if (holding === 0) this.outcome = RIGHT;
      for (let env = 0; env < receivers.length && holding > 0; env++) {
        if (env === chosen) continue;
        this.outcome = worseOf(this.outcome, receivers[env].receive(rng, truth, sigma, true));
        holding += receivers[env].holding;
      }
      return holding;
    },
  };
}

const massOf = ({ total, omitted }: Families): number => total + omitted;

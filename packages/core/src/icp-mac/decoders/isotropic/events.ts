import { Memo } from '@csweep/base';
import type { Rng } from '../../../numeric/rng';
import { drawSigma, type Noise } from '../../model/channel';
import type { DecoderEvents } from '../../samplers/union-sampler';
import { type Outcome, RIGHT, worseOf } from '../decoder';
import { type Families, type IsotropicReceiver, LARGEST_MASS, type Proposal } from './families';

/** The errors of a decoder on an ensemble. Environments that are alike share a receiver, and so their entries. */
export class IsotropicEvents implements DecoderEvents {
  readonly logMasses: number[] = [];
  readonly omitted: number = 0;
  private readonly entries: { env: number; proposal: Proposal }[] = [];
  /** How many environments each receiver serves. */
  private readonly counts = new Map<IsotropicReceiver, number>();
  private readonly union: number = 0;
  /** By σ². Cells that differ only in their seed ask for the same ones. */
  private readonly unions = new Memo<number>(64);
  private readonly truth: Uint8Array;
  /** The trial in hand. */
  private chosen = 0;
  private sigma = 0;
  outcome: Outcome = RIGHT;

  constructor(
    m: number,
    private readonly noise: Noise,
    private readonly receivers: readonly IsotropicReceiver[],
  ) {
    this.truth = new Uint8Array(m);
    for (const receiver of receivers) this.counts.set(receiver, 1 + (this.counts.get(receiver) ?? 0));
    for (const [receiver, count] of this.counts) {
      const families = receiver.list(Math.sqrt(noise.most));
      const env = receivers.indexOf(receiver);
      for (const [i, proposal] of families.proposals.entries()) {
        this.entries.push({ env, proposal });
        this.logMasses.push(families.logMasses[i] + Math.log(count));
      }
      this.omitted += count * families.omitted;
      this.union += count * massOf(families);
      if (this.union >= LARGEST_MASS) break;
    }
  }

  unionUpTo(variance: number): number {
    if (variance === this.noise.most || this.union >= LARGEST_MASS) return this.union;
    return this.unions.get([variance], () =>
      [...this.counts].reduce(
        (sum, [receiver, count]) => sum + count * massOf(receiver.list(Math.sqrt(variance))),
        0,
      ),
    );
  }

  propose(rng: Rng, entry: number): number {
    const { env, proposal } = this.entries[entry];
    this.chosen = env;
    this.sigma = drawSigma(rng, this.noise);
    return proposal(rng, this.sigma);
  }

  complete(rng: Rng): number {
    const { receivers, chosen, truth, sigma } = this;
    this.outcome = receivers[chosen].receiveProposed(rng, truth, sigma);
    let { holding } = receivers[chosen];
    if (holding === 0) this.outcome = RIGHT;
    for (let env = 0; env < receivers.length && holding > 0; env++) {
      if (env === chosen) continue;
      this.outcome = worseOf(this.outcome, receivers[env].receive(rng, truth, sigma, true));
      holding += receivers[env].holding;
    }
    return holding;
  }
}

const massOf = ({ total, omitted }: Families): number => total + omitted;

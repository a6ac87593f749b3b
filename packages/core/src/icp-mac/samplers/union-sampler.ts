import { Categorical } from '../../numeric/categorical';
import type { Rng } from '../../numeric/rng';
import type { WeightedTrials } from '../../numeric/weighted-trials';
import { ROUNDING } from '../bounds/union';
import { FALSE_CAUSE, type Outcome, RIGHT } from '../decoders/decoder';

/** A trial lighter than this meets Russian roulette, and goes on with this weight, since decoding is most of its cost. */
const LIGHT = 0.125;

/**
 * Events whose union holds every error. One entry may stand for a family of events, such as one for each predictor
 * or each σ², of which `propose` picks a member. A trial calls the two methods in order.
 */
export interface ErrorEvents {
  /** By entry: ln of its probability, summed over its members, or of an upper bound on that. */
  readonly logMasses: ArrayLike<number>;
  /** By entry: a factor on its mass, such as what averaging over σ² leaves of it. */
  readonly discounts?: ArrayLike<number>;
  /**
   * For events whose proposals are much cheaper than the rest of a trial, and deserve a fair share on average: how
   * many a trial averages. That takes most of the variance out of a loose bound.
   */
  readonly proposals?: number;
  /** An upper bound on the probability of the errors that lie in no event. */
  readonly omitted?: number;
  /**
   * Begins a draw from an entry. Returns the share of the entry's mass that this draw deserves, from 0 to 1: its
   * density within the event, over the density that it was drawn from times the mass. That is 1 if the mass is exact.
   */
  propose(rng: Rng, entry: number): number;
  /** Draws the rest of the trial, and counts all the events that hold in it. */
  complete(rng: Rng): number;
  /** That of the trial just completed. Left out, every event is an error that counts as a false cause. */
  outcome?: Outcome;
  /** How much of a false cause the last outcome counts as, such as the share of senders decoded wrongly; 1 if left out. */
  falseShare?: number;
}

/** The events that hold a decoder's errors, for weighted trials and for its union bound. */
export interface DecoderEvents extends ErrorEvents {
  /** An upper bound on the chance of an error at any σ² of the model's range up to this one. */
  unionUpTo(variance: number): number;
}

export interface Weights {
  errors: WeightedTrials;
  falseCauses: WeightedTrials;
}

/**
 * The union sampler of Owen, Maximov and Chertkov. A trial picks an event in proportion to its mass, is drawn given
 * that event, and weighs 1{error}·share/N when N events hold. The rate is the total mass times the mean weight.
 *
 * No weight is above 1, so the interval needs no guess about weights that were not seen. A loose bound costs trials.
 */
export class UnionSampler {
  /** The total mass, and so an upper bound on the rate. It is 0 only if that underflows. */
  readonly scale: number;
  private readonly entries: Categorical;

  constructor(private readonly events: ErrorEvents) {
    const masses = new Float64Array(events.logMasses);
    let largest = -Number.MAX_VALUE;
    for (const logMass of masses) if (logMass > largest) largest = logMass;
    for (let entry = 0; entry < masses.length; entry++)
      masses[entry] = Math.exp(masses[entry] - largest) * (events.discounts?.[entry] ?? 1);
    this.entries = new Categorical(masses);
    this.scale = Math.min(Number.MAX_VALUE, this.entries.total * Math.exp(largest));
  }

  weigh(rng: Rng, trials: number): Weights {
    const { events, scale } = this;
    // Very rare errors have a probability of `scale` itself, which rounding must not put outside the interval.
    const omitted = Math.min(1, (events.omitted ?? 0) + ROUNDING * scale);
    const errors = { trials, sum: 0, sumOfSquares: 0, scale, ceiling: 1, omitted };
    const falseCauses = { ...errors };
    for (let trial = 0; trial < trials && scale > 0; trial++) {
      let weight = events.proposals ? this.meanShare(rng, events.proposals) : this.propose(rng);
      if (weight < LIGHT) {
        if (weight === 0 || rng.unit() * LIGHT >= weight) continue;
        weight = LIGHT;
      }
      // Rounding can hide the chosen event when it holds by a hair.
      weight /= Math.max(1, events.complete(rng));
      const { outcome = FALSE_CAUSE } = events;
      if (outcome !== RIGHT) add(errors, weight);
      if (outcome === FALSE_CAUSE) add(falseCauses, weight * (events.falseShare ?? 1));
    }
    return { errors, falseCauses };
  }

  private propose(rng: Rng): number {
    return Math.min(1, this.events.propose(rng, this.entries.draw(rng)));
  }

  /** Estimates the mean share, and then, independently of that, begins a draw that deserves all of its weight. */
  private meanShare(rng: Rng, proposals: number): number {
    let sum = 0;
    for (let i = 0; i < proposals; i++) sum += this.propose(rng);
    for (let share = 0; rng.unit() >= share; ) share = this.propose(rng);
    return sum / proposals;
  }
}

function add(weights: WeightedTrials, weight: number): void {
  weights.sum += weight;
  weights.sumOfSquares += weight * weight;
}

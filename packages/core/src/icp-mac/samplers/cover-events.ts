import { dot } from '../../numeric/dense/products';
import { logNormalTail } from '../../numeric/normal';
import type { Rng } from '../../numeric/rng';
import { sumOf } from '../../numeric/sums';
import type { Cover } from '../bounds/cover';
import { TERM } from '../bounds/terms';
import type { Model } from '../model/channel';
import { feasibilities } from '../model/support';
import type { Triangle } from '../model/triangle';
import { MOST_UNRELAXED } from '../search/relaxation';
import { meanOverNoise } from './noise-tilt';
import { RivalEvents } from './rival-events';
import type { ErrorEvents } from './union-sampler';

/** Where searches are long and this share of the mass is in whole patterns, a trial averages so many proposals. */
const [LEAST_EXACT, MOST_EXACT] = [0.1, 0.95];
const PROPOSALS = 6;

/** An entry for each term of a cover. A trial that picks an unopened subtree completes its pattern at random. */
export class CoverEvents extends RivalEvents implements ErrorEvents {
  readonly logMasses: Float64Array;
  readonly discounts: Float64Array;
  readonly omitted: number;
  readonly proposals: number | undefined;
  private readonly feasible: Float64Array;

  constructor(
    private readonly model: Model,
    private readonly sameSize: boolean,
    maxNodes: number,
    private readonly cover: Cover,
  ) {
    super(model, sameSize, maxNodes);
    this.feasible = feasibilities(model.channel.m, model.k);
    this.logMasses = new Float64Array(cover.size);
    this.discounts = new Float64Array(cover.size);
    for (let term = 0; term < cover.size; term++) {
      this.logMasses[term] = cover.terms.values[term * TERM.SIZE + TERM.LOG_MASS];
      this.discounts[term] = meanOverNoise(this.tiltOf(term * TERM.SIZE));
    }
    this.omitted = Math.exp(cover.dropped.log);
    const exact = Math.exp(cover.logWhole - cover.logTotal);
    const { channel, noise } = model;
    const isWorthIt =
      channel.m > MOST_UNRELAXED && noise.least === noise.most && exact > LEAST_EXACT && exact < MOST_EXACT;
    this.proposals = isWorthIt ? PROPOSALS : undefined;
  }

  propose(rng: Rng, entry: number): number {
    const { u, signal, cover } = this;
    const { least, most } = this.model.noise;
    const at = cover.resolve(rng, entry * TERM.SIZE);
    const terms = cover.terms.values;
    this.env = terms[at + TERM.ENV] | 0;
    const level = terms[at + TERM.LEVEL] | 0;
    const { triangle } = this.searches[this.env];
    const { m, order, tie } = triangle;
    this.orient(rng, at, triangle);
    this.support.drawGiven(rng, u, order);
    this.squared = triangle.multiply(u, signal);
    let logShare = -terms[at + TERM.LOG_CHANCE];
    if (level > 0) {
      logShare += this.completePattern(rng, triangle, level);
      this.squared = dot(signal, 0, signal, 0, m);
      if (this.sameSize && sumOf(u) !== 0) return 0;
      if (this.squared <= tie && !triangle.winsTie(u)) return 0;
    } else if (least === most) return 1;
    logShare += this.noise.draw(rng, this.tiltOf(entry * TERM.SIZE));
    if (this.squared > tie) logShare += logNormalTail(this.edge());
    // A share that only underflows is not 0, and meets the roulette like any other.
    return Math.max(Number.MIN_VALUE, Math.exp(logShare));
  }

  private tiltOf(at: number): number {
    const terms = this.cover.terms.values;
    return this.tilt(terms[at + TERM.ENV] | 0, terms[at + TERM.COST]);
  }

  /** Sets `u` to the term's flips or to their opposite, each as often as the prior allows it. */
  private orient(rng: Rng, at: number, triangle: Triangle): void {
    const { u, feasible } = this;
    const { terms } = this.cover;
    const { m, tie } = triangle;
    let added = 0;
    let removed = 0;
    for (let level = 0; level < m; level++) {
      u[level] = terms.entry(at, level);
      if (u[level] > 0) added++;
      if (u[level] < 0) removed++;
    }
    const asIs = feasible[removed * (m + 1) + added];
    const keep =
      terms.values[at + TERM.LEVEL] === 0 && terms.values[at + TERM.COST] <= tie
        ? triangle.winsTie(u)
        : rng.unit() * (asIs + feasible[added * (m + 1) + removed]) < asIs;
    if (!keep) for (let level = 0; level < m; level++) u[level] = 0 - u[level];
  }

  /**
   * Decides the levels before `open`, each in proportion to exp(−its cost/8σ²), and updates `u` and `signal`.
   * Returns minus the logarithm of the chance of the choices made.
   */
  private completePattern(rng: Rng, triangle: Triangle, open: number): number {
    const { u, signal } = this;
    const { m, upper, order } = triangle;
    const rate = 1 / (8 * this.model.noise.most);
    let surprise = 0;
    for (let level = open - 1; level >= 0; level--) {
      const d = 1 - 2 * this.support.bit(order[level]);
      const r = upper[level * m + level];
      const logOdds = -r * (r + 2 * d * signal[level]) * rate;
      const flip = rng.unit() * (1 + Math.exp(-logOdds)) < 1;
      const against = flip ? -logOdds : logOdds;
      surprise += Math.max(0, against) + Math.log1p(Math.exp(-Math.abs(against)));
      if (!flip) continue;
      u[level] = d;
      for (let i = 0; i <= level; i++) signal[i] += d * upper[level * m + i];
    }
    return surprise;
  }
}

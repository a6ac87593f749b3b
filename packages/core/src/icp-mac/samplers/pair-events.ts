import { normalTail } from '../../numeric/normal';
import type { Rng } from '../../numeric/rng';
import type { SupportPairs } from '../bounds/support-pairs';
import type { Model } from '../model/channel';
import { meanOverNoise } from './noise-tilt';
import { RivalEvents } from './rival-events';
import type { ErrorEvents } from './union-sampler';

/** An entry for each environment and support, with its pairs with the earlier supports. For `min-distance-k`. */
export class PairEvents extends RivalEvents implements ErrorEvents {
  readonly logMasses: Float64Array;
  private readonly supports: number;

  constructor(
    model: Model,
    maxNodes: number,
    private readonly union: SupportPairs,
  ) {
    super(model, true, maxNodes);
    this.supports = union.pairs[0].masses.length;
    this.logMasses = new Float64Array(union.pairs.length * this.supports);
    union.pairs.forEach(({ masses, nearest }, env) => {
      const logMasses = masses.map((mass, row) =>
        Math.log(mass * meanOverNoise(this.tilt(env, nearest[row]))),
      );
      this.logMasses.set(logMasses, env * this.supports);
    });
  }

  propose(rng: Rng, entry: number): number {
    const { u, supports, union } = this;
    const [env, row] = [Math.floor(entry / supports), entry % supports];
    const pairs = union.pairs[env];
    const { triangle } = this.searches[env];
    const other = pairs.draw(rng, row);
    union.writePattern(env, row, other, u);
    this.env = env;
    this.squared = triangle.multiply(u, this.signal);
    const tied = this.squared <= triangle.tie;
    if (tied ? !triangle.winsTie(u) : rng.int32() < 0) {
      union.writePattern(env, other, row, u);
      triangle.multiply(u, this.signal);
    }
    // Pairs with the same pattern are equally likely, so what the two supports share is drawn anew.
    this.support.drawGiven(rng, u, triangle.order);
    const surprise = this.noise.draw(rng, this.tilt(env, pairs.nearest[row]));
    const chance = tied ? 0.5 : normalTail(this.edge());
    return Math.exp(surprise + Math.log(chance / pairs.chance(row, other)));
  }
}

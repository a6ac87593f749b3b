import type { Rng } from '../../numeric/rng';
import type { Model } from '../model/channel';
import { Support } from '../model/support';
import { trianglesOf } from '../model/triangle';
import { RivalSearch } from '../search/rival-search';
import { drawBeyond } from './half-space';
import { NoiseTilt } from './noise-tilt';

/**
 * What the events "rival s + u wins in environment e" have in common on a fixed design, however they are listed.
 * `propose` chooses `env`, `u`, the support and σ², and leaves Ru in `signal`. An error holds a non-cause if the rival is
 * as large as s; otherwise that is not asked.
 */
export abstract class RivalEvents {
  protected readonly support: Support;
  protected readonly searches: RivalSearch[];
  protected readonly noise: NoiseTilt;
  protected readonly u: Float64Array;
  protected readonly signal: Float64Array;
  protected env = 0;
  /** ‖Ru‖². */
  protected squared = 0;
  private readonly normals: Float64Array;

  constructor({ channel, k, noise }: Model, sameSize: boolean, maxNodes: number) {
    const { m } = channel;
    this.support = new Support(m, k);
    this.searches = trianglesOf(channel).map(
      (triangle) => new RivalSearch(triangle, this.support, sameSize, maxNodes),
    );
    this.noise = new NoiseTilt(noise);
    this.normals = new Float64Array(m * this.searches.length);
    this.u = new Float64Array(m);
    this.signal = new Float64Array(m);
  }

  complete(rng: Rng): number {
    const { env, squared, signal, support, normals, searches } = this;
    const { m, order, tie } = searches[env].triangle;
    rng.fillNormal(normals);
    if (squared > tie) {
      for (let i = 0; i < m; i++) signal[i] *= 1 - 2 * support.bit(order[i]);
      drawBeyond(rng, signal, squared, this.edge(), normals, env * m);
    }
    const sigma = Math.sqrt(this.noise.variance);
    let winners = 0;
    for (let e = 0; e < searches.length; e++) winners += searches[e].count(normals, e * m, sigma, false);
    return winners;
  }

  /** The rival wins when the noise along its signal is above this many σ. */
  protected edge(): number {
    return Math.sqrt(this.squared / (4 * this.noise.variance));
  }

  /** The tilt of σ² for the rivals at least this squared distance away. */
  protected tilt(env: number, squared: number): number {
    const { least, most } = this.noise.range;
    return squared <= this.searches[env].triangle.tie ? 0 : (squared / (8 * most)) * (1 - least / most);
  }
}

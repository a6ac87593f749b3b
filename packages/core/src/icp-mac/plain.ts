import type { Rng } from '../numeric/rng';
import type { Model } from './channel';
import { RivalSearch } from './rival-search';
import { Support } from './support';
import { trianglesOf } from './triangle';

/** Normals drawn at once: enough to spread the cost of a call, few enough to stay in the first-level cache. */
const BLOCK = 1024;

/** Independent trials of a minimum-distance decoder. */
export class PlainTrials {
  private readonly support: Support;
  private readonly searches: RivalSearch[];
  private readonly normals = new Float64Array(BLOCK);

  constructor(
    private readonly model: Model,
    sameSize: boolean,
    maxNodes: number,
  ) {
    this.support = new Support(model.channel.m, model.k);
    this.searches = trianglesOf(model.channel).map(
      (triangle) => new RivalSearch(triangle, this.support, sameSize, maxNodes),
    );
  }

  /** How many of `trials` decode wrongly in some environment. */
  errors(rng: Rng, trials: number): number {
    const { support, searches, normals } = this;
    const { m } = support;
    const { least, most } = this.model.noise;
    let sigma = Math.sqrt(least);
    let errors = 0;
    let at = BLOCK;
    for (let trial = 0; trial < trials; trial++) {
      if (most > least) sigma = Math.sqrt(rng.uniform(least, most));
      support.draw(rng);
      for (let env = 0; env < searches.length; env++) {
        if (at + m > BLOCK) {
          rng.fillNormal(normals, BLOCK - (BLOCK % m));
          at = 0;
        }
        const wrong = searches[env].errs(normals, at, sigma);
        at += m;
        if (wrong) {
          errors++;
          break;
        }
      }
    }
    return errors;
  }
}

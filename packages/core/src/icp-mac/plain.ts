import type { Rng } from '../numeric/rng';
import type { Model } from './channel';
import { RivalSearch } from './rival-search';
import { Support } from './support';
import { Triangle } from './triangle';

/** Independent trials of a minimum-distance decoder. */
export class PlainTrials {
  private readonly support: Support;
  private readonly searches: RivalSearch[];
  private readonly normals: Float64Array;

  constructor(
    private readonly model: Model,
    sameSize: boolean,
    maxNodes: number,
  ) {
    const { m, factors } = model.channel;
    this.support = new Support(m, model.k);
    this.normals = new Float64Array(m);
    this.searches = factors.map(
      (factor) => new RivalSearch(new Triangle(m).sort(factor), this.support, sameSize, maxNodes),
    );
  }

  /** How many of `trials` decode wrongly in some environment. */
  errors(rng: Rng, trials: number): number {
    const { least, most } = this.model.noise;
    let errors = 0;
    for (let trial = 0; trial < trials; trial++) {
      const sigma = Math.sqrt(most > least ? rng.uniform(least, most) : least);
      this.support.draw(rng);
      for (const search of this.searches) {
        rng.fillNormal(this.normals);
        if (search.errs(this.normals, 0, sigma)) {
          errors++;
          break;
        }
      }
    }
    return errors;
  }
}

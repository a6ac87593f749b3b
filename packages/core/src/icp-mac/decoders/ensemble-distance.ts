import type { Rng } from '../../numeric/rng';
import { drawSigma, type Model } from '../model/channel';
import type { Ensemble } from '../model/ensemble';
import { Support } from '../model/support';
import { Triangle } from '../model/triangle';
import { RivalSearch } from '../search/rival-search';

/** The minimum-distance search on a design that changes with each decode. */
export class EnsembleSearch {
  readonly support: Support;
  readonly triangle: Triangle;
  readonly search: RivalSearch;
  readonly normals: Float64Array;
  /** Reordering costs m³, and pays only where the last rows of R are weak. */
  private readonly reorders: boolean;

  constructor({ channel: { m, rows }, k }: Model, sameSize: boolean, maxNodes: number) {
    this.support = new Support(m, k);
    this.triangle = new Triangle(m);
    this.search = new RivalSearch(this.triangle, this.support, sameSize, maxNodes);
    this.normals = new Float64Array(m);
    this.reorders = m > 24 && Math.min(...rows) < 1.25 * m;
  }

  /** Takes a decode's R, and draws its standard normals. */
  load(rng: Rng, factor: Float64Array): void {
    if (this.reorders) this.triangle.sort(factor);
    else this.triangle.copy(factor);
    rng.fillNormal(this.normals);
  }
}

/** Plain trials of a minimum-distance decoder on a new design each time. Returns how many of them err. */
export function ensembleErrors(
  model: Model,
  ensemble: Ensemble,
  sameSize: boolean,
  maxNodes: number,
): (rng: Rng, trials: number) => number {
  const decoder = new EnsembleSearch(model, sameSize, maxNodes);
  return (rng, trials) => {
    let errors = 0;
    for (let trial = 0; trial < trials; trial++) {
      const sigma = drawSigma(rng, model.noise);
      decoder.support.draw(rng);
      for (let env = 0; env < model.channel.rows.length; env++) {
        decoder.load(rng, ensemble.draw(rng, env));
        if (!decoder.search.errs(decoder.normals, 0, sigma)) continue;
        errors++;
        break;
      }
    }
    return errors;
  };
}

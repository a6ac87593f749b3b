import { doubles } from '../../numeric/doubles';
import { FALSE_CAUSE, type Observation, type Outcome, RIGHT, type SupportDecoder } from './decoder';
import { Pursuit, TIE } from './pursuit';

/** The steps that are taken before the non-causes are looked at. */
const STRIDE = 8;

/**
 * Orthogonal matching pursuit, for as many steps as there are causes. Most non-causes need no score: it is at most
 * |the predictor's noise| + ‖its cosines with the causes‖·‖the causes' shares in the residual‖.
 */
export class OmpDecoder implements SupportDecoder {
  private readonly pursuit: Pursuit;
  /** By predictor: the sum of its squared cosines. */
  private readonly reaches: number[];
  private readonly cosines: Float64Array;

  constructor(private readonly m: number) {
    this.pursuit = new Pursuit(m, STRIDE);
    this.reaches = doubles(m);
    this.cosines = new Float64Array(m);
  }

  load(factor: Float64Array): void {
    this.pursuit.load(factor);
  }

  decode({ truth, noise }: Observation): Outcome {
    const { m, pursuit, reaches } = this;
    const { gram, fit, noises, leads } = pursuit;
    pursuit.start(truth, noise);
    gram.sumSquares(fit.causes, fit.size, reaches);
    while (pursuit.left > 0) {
      const perReach = pursuit.walk();
      let least = leads[0];
      for (let step = 1; step < pursuit.steps; step++) if (leads[step] < least) least = leads[step];
      // The bound clears a non-cause for a whole walk at once.
      const top = least * (1 - 2 * TIE);
      const scale = perReach * least * least;
      for (let j = 0; j < m; j++) {
        const room = top - Math.abs(noises[j]);
        if (truth[j] === 1 || room * Math.abs(room) > scale * reaches[j]) continue;
        if (pursuit.stepsLed(j, this.cosinesOf(j), noises[j]) > 0) return FALSE_CAUSE;
      }
    }
    return RIGHT;
  }

  private cosinesOf(j: number): Float64Array {
    const { m, cosines } = this;
    const { causes, size } = this.pursuit.fit;
    const { entries } = this.pursuit.gram;
    for (let a = 0; a < size; a++) cosines[a] = entries[(Math.imul(causes[a], m) + j) | 0];
    return cosines;
  }
}

import { dot } from '../../numeric/qr';
import { FALSE_CAUSE, type Observation, RIGHT, type SupportDecoder, type Verdict } from './decoder';
import { Gram } from './triangular';

/** A later predictor must correlate better by this share, so rounding never decides between twins. */
const TIE = 1e-9;
/** A column that keeps less than this share of its squared length is spanned by those picked. */
const SPANNED = 1e-12;

/** `steps` steps of orthogonal matching pursuit on unit-norm columns. The first wrong pick settles the verdict. */
export class OmpDecoder implements SupportDecoder {
  private readonly gram: Gram;
  private readonly inverseSquares: Float64Array;
  /** Each predictor's inner product with the residual. */
  private readonly correlations: Float64Array;
  /** Turns a squared correlation into that of a unit-norm column; 0 once the predictor is picked. */
  private readonly weights: Float64Array;
  private readonly picked: Uint8Array;
  /** By step, each predictor's inner product with the unit vector that the step added to the span. */
  private readonly basis: Float64Array[];

  constructor(
    private readonly m: number,
    private readonly steps: number,
  ) {
    this.gram = new Gram(m);
    this.inverseSquares = new Float64Array(m);
    this.correlations = new Float64Array(m);
    this.weights = new Float64Array(m);
    this.picked = new Uint8Array(m);
    this.basis = Array.from({ length: steps }, () => new Float64Array(m));
  }

  load(factor: Float64Array): void {
    const { m } = this;
    this.gram.load(factor);
    for (let j = 0; j < m; j++)
      this.inverseSquares[j] = 1 / (dot(factor, j * m, factor, j * m, j + 1) || Infinity);
  }

  decode({ truth, noise }: Observation): Verdict {
    const { m, gram, correlations, weights, picked } = this;
    gram.correlate(noise, correlations);
    for (let j = 0; j < m; j++) {
      weights[j] = this.inverseSquares[j];
      picked[j] = 0;
      if (truth[j] === 0) continue;
      const column = gram.column(j);
      for (let i = 0; i < m; i++) correlations[i] += column[i];
    }
    let floor = 0;
    for (let step = 0; step < this.steps; step++) {
      let pick = -1;
      let best = floor;
      for (let j = 0; j < m; j++) {
        const score = correlations[j] * correlations[j] * weights[j];
        if (score <= best) continue;
        pick = j;
        best = score * (1 + TIE);
      }
      // Once nothing but rounding is left to explain, all predictors tie.
      if (step === 0) floor = best * 1e-24;
      if (pick < 0) pick = picked.indexOf(0);
      if (truth[pick] === 0) return FALSE_CAUSE;
      if (step + 1 < this.steps) this.projectOut(pick, step);
    }
    return RIGHT;
  }

  private projectOut(pick: number, step: number): void {
    const { m, basis, correlations } = this;
    const column = this.gram.column(pick);
    const added = basis[step];
    let source = column;
    for (let earlier = 0; earlier < step; earlier++) {
      const vector = basis[earlier];
      const share = vector[pick];
      for (let i = 0; i < m; i++) added[i] = source[i] - share * vector[i];
      source = added;
    }
    const scale = source[pick] > SPANNED * column[pick] ? 1 / Math.sqrt(source[pick]) : 0;
    const explained = correlations[pick] * scale;
    for (let i = 0; i < m; i++) {
      added[i] = source[i] * scale;
      correlations[i] -= explained * added[i];
    }
    this.weights[pick] = 0;
    this.picked[pick] = 1;
  }
}

import { IntractableError } from '@csweep/base';
import { LazyGram } from '../../numeric/dense/gram';
import { addCombination, dot } from '../../numeric/dense/products';
import { ActiveSet } from './active-set';
import { type Observation, type Outcome, outcomeOf, type SupportDecoder } from './decoder';

/** A correlation within this share of the penalty counts as equal to it. */
export const LASSO_TIE = 1e-8;

/**
 * The exact minimiser of ‖y − Xγ‖²/2 + `penalty`·Σ‖xⱼ‖·|γⱼ|, by an active-set method that starts at the truth,
 * where it usually ends. It works with c = γ/w, in which the truth is 0 or 1, and with differences from the
 * truth, so that a strong signal does not round the noise away.
 */
export class LassoDecoder implements SupportDecoder {
  private readonly gram: LazyGram;
  private readonly active: ActiveSet;
  /** The rest are by predictor. The penalty on |c|. */
  private readonly penalties: Float64Array;
  private readonly values: Float64Array;
  /** The sign that an active coefficient must keep; 0 for the others. */
  private readonly signs: Int8Array;
  /** Inner products with the noise plus the signal of the inactive causes, and with the residual. */
  private readonly unexplained: Float64Array;
  private readonly correlations: Float64Array;
  /** In the order of the active set: the estimate less the truth, and where each column starts in `gram`. */
  private readonly step: Float64Array;
  private readonly starts: Int32Array;
  private truth: Uint8Array = new Uint8Array(0);

  constructor(
    m: number,
    private readonly penalty: number,
  ) {
    this.gram = new LazyGram(m);
    this.active = new ActiveSet(m, this.gram);
    this.penalties = new Float64Array(m);
    this.values = new Float64Array(m);
    this.signs = new Int8Array(m);
    this.unexplained = new Float64Array(m);
    this.correlations = new Float64Array(m);
    this.step = new Float64Array(m);
    this.starts = new Int32Array(m);
  }

  load(factor: Float64Array): void {
    const { penalties } = this;
    const m = penalties.length;
    for (let j = 0; j < m; j++)
      penalties[j] = this.penalty * Math.sqrt(dot(factor, j * m, factor, j * m, j + 1));
    this.gram.load(factor);
  }

  decode({ truth, noise }: Observation): Outcome {
    const { signs } = this;
    const m = truth.length;
    this.start(truth, noise);
    for (let rounds = 0; !(this.descend() && this.isOptimal()); rounds++) {
      if (rounds > 1000 * m)
        throw new IntractableError(
          'the lasso does not converge: rounding hides the noise in this nearly singular design.',
        );
    }
    return outcomeOf(signs, truth);
  }

  /** The truth less the latest estimate, if that was the only minimum. The next decode overwrites it. */
  shortfalls(): Float64Array {
    const { active, step, truth, values } = this;
    for (let j = 0; j < truth.length; j++) values[j] = truth[j];
    for (let a = 0; a < active.size; a++) values[active.members[a]] = -step[a];
    return values;
  }

  private start(truth: Uint8Array, noise: Float64Array): void {
    const { active, signs, values } = this;
    this.truth = truth;
    this.gram.correlate(noise, this.unexplained);
    active.size = 0;
    for (let j = 0; j < truth.length; j++) {
      signs[j] = values[j] = truth[j];
      if (truth[j] === 1 && !active.add(j)) this.deactivate(j);
    }
  }

  /** Sets `step` to the minimum for the present signs, less the truth. */
  private solveForSigns(): void {
    const { active, signs, step, unexplained, penalties } = this;
    const { members, size } = active;
    for (let a = 0; a < size; a++)
      step[a] = unexplained[members[a]] - signs[members[a]] * penalties[members[a]];
    active.solve(step);
  }

  /** Moves towards the minimum for the present signs. False if a coefficient reached 0 first, and left. */
  private descend(): boolean {
    const { active, signs, values, step, truth } = this;
    const { members, size } = active;
    this.solveForSigns();
    let leaving = -1;
    let reach = 1;
    for (let a = 0; a < size; a++) {
      const j = members[a];
      const goal = truth[j] + step[a];
      if (goal * signs[j] >= 0) continue;
      const share = values[j] / (values[j] - goal);
      if (share > reach) continue;
      leaving = a;
      reach = share;
    }
    for (let a = 0; a < size; a++)
      values[members[a]] += reach * (truth[members[a]] + step[a] - values[members[a]]);
    if (leaving >= 0) this.leave(leaving);
    return leaving < 0;
  }

  /** Checks the inactive predictors after a full descent, and brings in the one that most wants to enter. */
  private isOptimal(): boolean {
    const { gram, active, signs, starts, step, unexplained, correlations, penalties } = this;
    const m = signs.length;
    for (let a = 0; a < active.size; a++) starts[a] = gram.require(active.members[a]);
    for (let j = 0; j < m; j++) correlations[j] = 0;
    addCombination(gram.entries, starts, step, active.size, correlations);
    let entering = -1;
    let largest = 1 - LASSO_TIE;
    for (let j = 0; j < m; j++) {
      correlations[j] = unexplained[j] - correlations[j];
      const pull = Math.abs(correlations[j]) * (1 - signs[j] * signs[j]);
      if (pull <= largest * penalties[j]) continue;
      entering = j;
      largest = pull / penalties[j];
    }
    if (entering < 0) return true;
    if (largest < 1 + LASSO_TIE) return !this.breakTie();
    if (active.add(entering)) this.activate(entering, 0);
    else this.exchange(entering, -1);
    return false;
  }

  /** In a singular design the minimum may be a segment. Its end with the smaller bit mask wins. */
  private breakTie(): boolean {
    const { active, signs, correlations, penalties } = this;
    for (let j = 0; j < signs.length; j++) {
      if (signs[j] !== 0 || Math.abs(correlations[j]) <= (1 - LASSO_TIE) * penalties[j]) continue;
      if (active.add(j)) active.size--;
      else if (this.exchange(j, j)) return true;
    }
    return false;
  }

  /**
   * Trades weight from the active predictors to `j`, which they span, until one of them reaches 0.
   * Does nothing unless that one's index is above `above`.
   */
  private exchange(j: number, above: number): boolean {
    const { active, signs, values, step } = this;
    const { members, size } = active;
    const column = this.gram.require(j);
    for (let a = 0; a < size; a++)
      step[a] = this.gram.entries[column + members[a]] * Math.sign(this.correlations[j]);
    active.solve(step);
    let leaving = -1;
    let reach = Infinity;
    for (let a = 0; a < size; a++) {
      const rate = step[a] * signs[members[a]];
      const takesPart = rate * this.penalties[members[a]] > LASSO_TIE * this.penalties[j];
      if (takesPart && values[members[a]] / step[a] < reach)
        [leaving, reach] = [a, values[members[a]] / step[a]];
    }
    if (leaving < 0 || members[leaving] < above) return false;
    for (let a = 0; a < size; a++) values[members[a]] -= reach * step[a];
    this.leave(leaving);
    if (active.add(j)) this.activate(j, reach);
    return true;
  }

  private leave(place: number): void {
    this.deactivate(this.active.members[place]);
    this.active.remove(place);
  }

  private activate(j: number, size: number): void {
    this.signs[j] = Math.sign(this.correlations[j]);
    this.values[j] = size * this.signs[j];
    this.shiftUnexplained(j, -1);
  }

  private deactivate(j: number): void {
    this.signs[j] = this.values[j] = 0;
    this.shiftUnexplained(j, 1);
  }

  private shiftUnexplained(j: number, sign: number): void {
    if (this.truth[j] === 0) return;
    const { unexplained } = this;
    const column = this.gram.require(j);
    for (let i = 0; i < unexplained.length; i++) unexplained[i] += sign * this.gram.entries[column + i];
  }
}

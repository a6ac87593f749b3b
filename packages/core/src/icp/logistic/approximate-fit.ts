import { dot } from '../../numeric/dense/products';
import type { ErrorBound, PooledFit } from '../pooled-fit';
import type { Subset } from '../sample';
import { NewtonPoint, TOLERANCE } from './fit';
import type { LogisticRows } from './rows';

const MOST_EXPANSIONS = 48;
/** Past this many predictors an expansion costs more than it saves. */
const MOST_PREDICTORS = 100;
/** An expansion serves sets whose logits differ from its own by this mean square, weighted by p(1 − p). */
const NEAR = 0.2;
/** An expansion's curvature may be too high by the square of this. */
const SAFETY = 2;
/** In standard errors: how far a finished fit may be from the maximum. */
const UNFINISHED = 0.005;
/** In standard errors: how good an approximation must be to stand in for a fit until it is known to matter. */
const PRECISE = 0.05;

/** The log-likelihood's quadratic expansion about one set's fit, in all predictors and then the intercept. */
interface Expansion {
  /** The information matrix H, as a lower triangle. */
  information: Float64Array;
  /** Hβ, and that plus the gradient. */
  pull: Float64Array;
  target: Float64Array;
  /** βᵀHβ. */
  square: number;
}

/**
 * A rough fit of one set after another, at one pass over the rows a step, which is enough to pass over most sets.
 * It starts from the nearest of a few earlier fits, and borrows that one's information matrix.
 */
export class ApproximateFit extends NewtonPoint {
  /** How far, in standard errors, `rows` may be from the finished fit. */
  error = Infinity;
  private readonly expansions: Expansion[] = [];
  private readonly all: Subset;
  /** By predictor, how far from its mean the rows lie that determine its coefficient. */
  private readonly extents: number[];
  private readonly right: Float64Array;
  /** The version of `pooled` that the approximation is of. */
  private started = -1;
  /** Products per row that expansions may yet take. */
  private credit = 0;

  constructor(
    private readonly pooled: PooledFit,
    private readonly rows: LogisticRows,
  ) {
    super(pooled.maxSize);
    const { predictors, values } = rows.sample;
    const n = rows.chances.length;
    this.all = { members: new Int32Array(predictors).map((_, j) => j), size: predictors };
    this.extents = Array.from(this.all.members, (j) => typicalSize(values.subarray(j * n, (j + 1) * n)));
    this.right = new Float64Array(pooled.maxSize + 1);
  }

  /** Starts on the set that is in `pooled`, unless that was done; false if it cannot be approximated. */
  begin(set: Subset): boolean {
    if (this.started !== this.pooled.version) {
      this.started = this.pooled.version;
      this.credit += 2 * (set.size + 2) ** 2;
      this.error = Infinity;
      if (this.choose(set)) this.pass(set);
    }
    return this.error < Infinity;
  }

  /** Takes another step; false if that did not help much, or could not. */
  improve(set: Subset): boolean {
    const before = this.error;
    if (before < 4 * UNFINISHED) return false;
    this.pass(set);
    if (!(this.error < 0.7 * before)) this.error = Infinity;
    return this.error < Infinity;
  }

  /** Lets later sets start from this finished fit, at which `rows` must be, if it could not be approximated. */
  expandAt(set: Subset, fitted: Float64Array): void {
    const { all, rows, expansions } = this;
    const order = all.size + 1;
    if (this.error < Infinity || this.started !== this.pooled.version) return;
    if (all.size > MOST_PREDICTORS || this.credit < order * order) return;
    this.credit -= order * order;
    const beta = new Float64Array(order);
    const information = new Float64Array(order * order);
    for (let a = 0; a <= set.size; a++) beta[this.column(set, a)] = fitted[a];
    rows.evaluate(all, beta);
    rows.inform(all, information);
    const pull = beta.map((_, i) =>
      beta.reduce((sum, b, j) => sum + b * information[Math.max(i, j) * order + Math.min(i, j)], 0),
    );
    const target = pull.map((value, j) => value + rows.gradient[j]);
    expansions.unshift({
      information,
      pull,
      target,
      square: dot(pull, 0, beta, 0, order),
    });
    if (expansions.length > MOST_EXPANSIONS) expansions.pop();
  }

  /** As a `CoefficientEstimator` does. */
  approximate(set: Subset, coefficients: Float64Array, errors: Float64Array): ErrorBound | undefined {
    const { rows } = this;
    if (!this.begin(set)) return undefined;
    while (this.error > PRECISE) if (!this.improve(set)) return undefined;
    // The errors need the set's own information matrix.
    rows.inform(set, this.lower);
    if (!this.factor(set)) return undefined;
    let reach = 0;
    for (let a = 0; a < set.size; a++) {
      coefficients[a] = this.beta[a];
      errors[a] = this.standardError(set, a);
      reach = Math.max(reach, errors[a] * this.extents[set.members[a]]);
    }
    // The finished fit takes its errors from its last step but one, which changed the deviance by under `TOLERANCE`.
    const distance = this.error / SAFETY + Math.sqrt(TOLERANCE * rows.deviance());
    // The weights change with the logits, and the errors as their root. `beta` is already a step past `rows`.
    const growth = Math.exp((distance * reach) / 2);
    return growth < 2 ? { shift: this.error / SAFETY, growth } : undefined;
  }

  private pass(set: Subset): void {
    this.rows.evaluate(set, this.beta);
    this.error = SAFETY * this.advance(set, this.rows.gradient) + UNFINISHED;
  }

  /** Starts from the nearest expansion, if any is near. The last used come first; a very near one ends the search. */
  private choose(set: Subset): boolean {
    const { expansions } = this;
    let [nearest, least] = [-1, NEAR];
    for (let i = 0; i < expansions.length && least > NEAR / 4; i++) {
      const distance = this.predict(set, expansions[i]);
      if (distance < least) [nearest, least] = [i, distance];
    }
    if (nearest < 0) return false;
    expansions.unshift(...expansions.splice(nearest, 1));
    this.predict(set, expansions[0]);
    return true;
  }

  /** Sets `beta` to the expansion's guess at the set's fit, and returns how far that moves the logits, as for `NEAR`. */
  private predict(set: Subset, { information, pull, target, square }: Expansion): number {
    const { lower, beta, right } = this;
    const order = pull.length;
    for (let a = 0; a <= set.size; a++) {
      const j = this.column(set, a);
      right[a] = target[j];
      for (let b = 0; b <= a; b++)
        lower[a * (set.size + 1) + b] = information[j * order + this.column(set, b)];
    }
    if (!this.factor(set)) return Infinity;
    beta.fill(0);
    let moved = square + this.advance(set, right) ** 2;
    for (let a = 0; a <= set.size; a++) moved -= 2 * beta[a] * pull[this.column(set, a)];
    return moved / information[order * order - 1];
  }

  private column({ members, size }: Subset, a: number): number {
    return a < size ? members[a] : this.all.size;
  }
}

/** The mean of |x|, weighted by x². */
function typicalSize(values: Float64Array): number {
  let squares = 0;
  let cubes = 0;
  for (let i = 0; i < values.length; i++) {
    squares += values[i] * values[i];
    cubes += values[i] * values[i] * Math.abs(values[i]);
  }
  return cubes / squares;
}

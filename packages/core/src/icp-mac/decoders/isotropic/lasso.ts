import { RatioSlices } from '../../../numeric/ratio-slices';
import type { Rng } from '../../../numeric/rng';
import { studentExceedances } from '../../../numeric/student-tail';
import type { Isotropic } from '../../model/ensemble';
import { supportCount } from '../../model/support';
import { FALSE_CAUSE, type Outcome, RIGHT } from '../decoder';
import { drawTruthAround, gainClasses } from './causes';
import { Families, type IsotropicReceiver } from './families';
import { LassoCauses } from './lasso-causes';
import { type DropSetting, LassoDrop } from './lasso-drop';

const MOST_KEPT_CAUSES = 64;

/** What a proposal drew. `excess` is a pull less 1: that of all the causes, or of those that are not dropped. */
type Proposed =
  | { kind: 'too many'; size: number }
  | { kind: 'enters'; size: number; excess: number; outside: number }
  | { kind: 'dropped'; size: number; excess: number; members: number[]; drop: LassoDrop };

/**
 * The lasso on the causes alone is the whole lasso, unless a non-cause's cosine with its residual, times the residual's
 * length, passes the penalty. Those cosines are independent, and if one does, the estimate holds a non-cause.
 *
 * The events are that there are more causes than rows; that a cause is dropped from the fit that keeps them all; and
 * that none is, but a non-cause enters. The pull of k causes (see `LassoCauses`) is 1 plus the ratio of χ²s with
 * (k − 1)(n − 1) and n − k + 1 degrees. It needs n > 1.
 */
export class IsotropicLasso implements IsotropicReceiver {
  holding = 0;
  /** By the size of the support. */
  private readonly problems: LassoCauses[] = [];
  private readonly exceedances: ReturnType<typeof studentExceedances>;
  private proposed!: Proposed;

  constructor(
    private readonly design: Isotropic,
    private readonly gains: Float64Array,
    private readonly k: number | undefined,
    private readonly penalty: number,
  ) {
    this.exceedances = studentExceedances(design.rows - 1);
  }

  receive(rng: Rng, truth: Uint8Array, sigma: number): Outcome {
    let size = 0;
    for (let j = 0; j < truth.length; j++) size += truth[j];
    const causes = this.drawCauses(rng, size, truth, sigma);
    this.holding = size > this.design.rows ? 1 : causes.countDropped();
    if (this.holding > 0) return this.decode(rng, causes);
    this.holding = this.countEntering(rng, causes, truth.length - size);
    return this.holding > 0 ? FALSE_CAUSE : RIGHT;
  }

  list(most: number): Families {
    const { k } = this;
    const m = this.gains.length;
    const families = new Families();
    const sizes = k === undefined ? [...Array(m + 1).keys()] : [k];
    // The likeliest sizes go first, so that the others can be seen to be negligible.
    for (const size of sizes.sort((a, b) => Math.abs(2 * a - m) - Math.abs(2 * b - m))) {
      const logChance = k === undefined ? Math.log(supportCount(m, size)) - m * Math.LN2 : 0;
      if (size > this.design.rows) {
        families.add(logChance, () => {
          this.proposed = { kind: 'too many', size };
          return 1;
        });
        continue;
      }
      this.listEntering(families, size, logChance + Math.log(m - size), most);
      if (size > 0) this.listDropped(families, size, logChance + Math.log(size), most);
    }
    return families;
  }

  receiveProposed(rng: Rng, truth: Uint8Array, sigma: number): Outcome {
    const { proposed } = this;
    const { size } = proposed;
    const members = proposed.kind === 'dropped' ? proposed.members : [];
    drawTruthAround(rng, members, size, truth);
    if (proposed.kind === 'too many') return this.receive(rng, truth, sigma);
    const causes = this.drawCauses(rng, size, truth, sigma, members);
    causes.setPull(size - members.length, proposed.excess);
    if (proposed.kind === 'dropped') {
      causes.setLast(rng, proposed.drop, this.design.amplitude * causes.gains[size - 1], sigma);
      this.holding = Math.max(1, causes.countDropped());
      return this.decode(rng, causes);
    }
    causes.outside = proposed.outside;
    this.holding =
      causes.countDropped() > 0 ? 0 : 1 + this.countEntering(rng, causes, truth.length - size - 1);
    return FALSE_CAUSE;
  }

  private excesses(count: number): RatioSlices {
    const { rows } = this.design;
    return new RatioSlices(Math.max(0, count - 1) * (rows - 1), rows - count + 1);
  }

  /** Given the pull and the non-cause's angle, the noise outside the causes' span must pass an edge: a tail of χ². */
  private listEntering(families: Families, size: number, logEvents: number, most: number): void {
    const { rows } = this.design;
    const degrees = rows - size;
    const squaredTangents = new RatioSlices(1, rows - 1);
    const edgeOf = (excess: number, tau2: number, sigma: number): number =>
      (this.penalty / sigma) ** 2 * (1 / tau2 - (size > 0 ? excess : -1));
    families.overSlices(this.excesses(size), logEvents, (excess, logFactor) =>
      families.overSlices(squaredTangents, logFactor, (tau2, logMass) => {
        const least = edgeOf(excess.top, tau2.top, most);
        if (degrees === 0 && least > 0) return;
        // Chernoff's bound, whose tilt stretches the χ² so that its mean is the edge.
        const stretch = least > degrees ? least / degrees : 1;
        families.add(logMass + (degrees / 2) * (Math.log(stretch) + 1 - stretch), (rng, sigma) => {
          const share = excess.draw(rng) * tau2.draw(rng);
          const squares = stretch * rng.chiSquared(degrees);
          if (share === 0 || squares <= edgeOf(excess.value, tau2.value, sigma)) return 0;
          this.proposed = { kind: 'enters', size, excess: excess.value, outside: sigma * sigma * squares };
          return share * Math.exp(((1 - 1 / stretch) * (least - squares)) / 2);
        });
      }),
    );
  }

  private listDropped(families: Families, size: number, logEvents: number, most: number): void {
    const { design, gains, penalty } = this;
    const drop = new LassoDrop(design.rows, size - 1);
    const excesses = this.excesses(size - 1);
    const settingOf = (gain: number, sigma: number, excess: number): DropSetting => ({
      gain: (design.amplitude * Math.abs(gain)) / penalty,
      sigma: sigma / penalty,
      pull: 1 + excess,
    });
    for (const { chance, leastEnergy, draw } of gainClasses(gains, 1)) {
      families.overSlices(excesses, logEvents + Math.log(chance), (excess, logMass) => {
        const worst = settingOf(Math.sqrt(leastEnergy), most, excess.top);
        const tilt = drop.bestTilt(worst);
        const logBound = drop.logBound(tilt, worst);
        families.add(logMass + logBound, (rng, sigma) => {
          const share = excess.draw(rng);
          if (share === 0) return 0;
          const members = draw(rng);
          const setting = settingOf(gains[members[0]], sigma, excess.value);
          this.proposed = { kind: 'dropped', size, excess: excess.value, members, drop };
          return share * Math.exp(drop.logBound(tilt, setting) - logBound) * drop.draw(rng, tilt, setting);
        });
      });
    }
  }

  private drawCauses(rng: Rng, size: number, truth: Uint8Array, sigma: number, last?: number[]): LassoCauses {
    const causes = this.problems[size] ?? new LassoCauses(size, this.penalty);
    // With `k: any`, keeping every large problem would take gigabytes.
    if (size <= MOST_KEPT_CAUSES || size === this.k) this.problems[size] = causes;
    causes.choose(this.gains, truth, last);
    causes.draw(rng, this.design, sigma);
    return causes;
  }

  private decode(rng: Rng, causes: LassoCauses): Outcome {
    const outcome = causes.decode();
    return this.countEntering(rng, causes, this.gains.length - causes.size) > 0 ? FALSE_CAUSE : outcome;
  }

  private countEntering(rng: Rng, { residual }: LassoCauses, others: number): number {
    const excess = residual / this.penalty ** 2 - 1;
    return excess > 0 ? this.exceedances(rng, others, Math.sqrt((this.design.rows - 1) / excess)) : 0;
  }
}

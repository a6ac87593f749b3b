import { drawBartlett } from '../../../numeric/bartlett';
import { BetaTail } from '../../../numeric/beta-tail';
import { dot } from '../../../numeric/dense/products';
import { qrFactor } from '../../../numeric/dense/qr';
import { RatioSlices } from '../../../numeric/ratio-slices';
import type { Rng } from '../../../numeric/rng';
import type { Isotropic } from '../../model/ensemble';
import { supportCount } from '../../model/support';
import { FALSE_CAUSE, type Outcome, RIGHT } from '../decoder';
import { Pursuit, TIE } from '../pursuit';
import { CausesAlone, drawTruthAround } from './causes';
import { Families, type IsotropicReceiver } from './families';
import { noiseShare, stepClasses } from './omp-classes';
import type { OmpStep } from './omp-step';

/** What a proposal drew, in the terms of `OmpStep`. `members` are the causes that are left, leaders first. */
interface Proposed {
  step: OmpStep;
  members: number[];
  leaders: number;
  b2: number;
  tau2: number;
}

/**
 * All residuals of the pursuit lie in the span of the causes and the noise. A non-cause is a random direction, which
 * can lead only if enough of it lies there too, and only then is that part drawn. An event is that a non-cause leads
 * at a step of the pursuit among the causes alone. It needs n > k + 1.
 */
export class IsotropicOmp implements IsotropicReceiver {
  holding = 0;
  private readonly causes: CausesAlone;
  private readonly pursuit: Pursuit;
  /** Of a non-cause's squared length, in that span. */
  private readonly shares: BetaTail;
  private readonly direction: Float64Array;
  private readonly cosines: Float64Array;
  /** The causes and the noise of a proposed trial, then a non-cause, in k + 1 dimensions; and their R. */
  private readonly vectors: Float64Array;
  private readonly upper: Float64Array;
  private proposed!: Proposed;

  constructor(
    private readonly design: Isotropic,
    private readonly gains: Float64Array,
    private readonly k: number,
  ) {
    this.causes = new CausesAlone(k);
    this.pursuit = new Pursuit(k, k);
    this.shares = new BetaTail((k + 1) / 2, (design.rows - k - 1) / 2);
    this.direction = new Float64Array(k + 1);
    this.cosines = new Float64Array(k);
    this.vectors = new Float64Array((k + 1) * (k + 2));
    this.upper = new Float64Array((k + 2) ** 2);
  }

  receive(rng: Rng, truth: Uint8Array, sigma: number, counts = false): Outcome {
    this.causes.choose(this.gains, truth);
    this.causes.draw(rng, this.design, sigma);
    this.pursue();
    this.holding = this.countLeads(rng, truth.length - this.k, counts ? Infinity : 1);
    return this.holding > 0 ? FALSE_CAUSE : RIGHT;
  }

  list(most: number): Families {
    const { design, gains, k } = this;
    const families = new Families();
    const squaredTangents = new RatioSlices(1, design.rows - 1);
    for (let left = k; left > 0 && k < gains.length; left--) {
      for (const { step, leaders, chance, worst, draw } of stepClasses(design, gains, k - left, left, most)) {
        const logEvents = Math.log(supportCount(k, left)) + Math.log((gains.length - k) * chance);
        families.overSlices(squaredTangents, logEvents, (slice, logMass) => {
          const phi = step.bestPhi(worst, slice.top);
          const logBound = step.logBound(phi, worst, slice.top);
          families.add(logMass + logBound, (rng, sigma) => {
            const share = slice.draw(rng);
            if (share === 0) return 0;
            const members = draw(rng);
            const b2 = noiseShare(gains, members, leaders, (sigma / design.amplitude) ** 2);
            const tau2 = slice.value;
            this.proposed = { step, members, leaders, b2, tau2 };
            return share * Math.exp(step.logBound(phi, b2, tau2) - logBound) * step.draw(rng, phi, b2, tau2);
          });
        });
      }
    }
    return families;
  }

  receiveProposed(rng: Rng, truth: Uint8Array, sigma: number): Outcome {
    const { k, causes, pursuit, upper } = this;
    const { step, members, b2, tau2 } = this.proposed;
    const picked = k - members.length;
    drawTruthAround(rng, members, k, truth);
    causes.choose(this.gains, truth, members);
    const spread = this.placeCauses(rng, picked, sigma);
    this.placeNonCause(rng, picked);
    qrFactor(this.vectors, k + 2, upper);
    for (let j = 0; j < k; j++) {
      for (let i = 0; i <= j; i++) causes.factor[j * k + i] = upper[j * (k + 2) + i];
      causes.noise[j] = upper[k * (k + 2) + j];
    }
    causes.outside = upper[k * (k + 3)] ** 2;
    for (let i = 0; i <= k; i++) this.direction[i] = upper[(k + 1) * (k + 2) + i];
    this.pursue();
    this.holding = 0;
    for (let a = 0; a < picked; a++) if (pursuit.picks[a] >= picked) return RIGHT;
    // With one cause left the proposal's inequality is the event itself, and needs no test that rounding could fail.
    const score = (spread * step.rho) / Math.sqrt(b2 * (1 + 1 / tau2));
    if (members.length > 1 && score <= pursuit.leads[picked]) return RIGHT;
    this.holding = Math.max(1, this.stepsLed()) + this.countLeads(rng, truth.length - k - 1);
    return FALSE_CAUSE;
  }

  /**
   * Axis `picked` is the residual's. Of a Bartlett factor, the next column becomes the step's x, and the later ones
   * the other combinations of the leaders, then of the weaker causes and the noise. Two reflections turn these into the
   * causes and the noise themselves. Returns the spread of what the step counts as noise.
   */
  private placeCauses(rng: Rng, picked: number, sigma: number): number {
    const { k, vectors, design, direction: weights } = this;
    const { step, leaders, b2 } = this.proposed;
    const [a, b, size] = [Math.sqrt(1 - b2), Math.sqrt(b2), k + 1];
    const [x, end] = [(picked + 1) * size, size * size];
    drawBartlett(rng, design.rows, size, vectors.fill(0), 1, size);
    vectors[x + picked] = vectors[x + picked + 1] = 0;
    const scale = step.rest / (Math.sqrt(dot(vectors, x, vectors, x, leaders * size)) || 1);
    for (let at = x; at < x + leaders * size; at++) vectors[at] *= scale;
    vectors[x + picked] = a * step.rho + b * step.z;
    vectors[x + picked + 1] = b * step.across;
    // The residual's column gives its place to the causes, and its first rows to what counts as noise.
    vectors.copyWithin(end, x - size, x).copyWithin(x - size, x, end + size);
    vectors[k * size + picked] = b * step.rho - a * step.z;
    vectors[k * size + picked + 1] = -a * step.across;
    for (let j = 0; j < k; j++) weights[j] = design.amplitude * this.causes.gains[j];
    weights[k] = sigma;
    this.reflect(picked, picked + leaders, picked);
    const spread = this.reflect(picked + leaders, size, k);
    for (let at = 0; at < end; at++) vectors[at] *= weights[Math.floor(at / size)];
    return spread;
  }

  /**
   * Mixes some columns so that their sum, with the weights in `direction`, lies along what was column `sum`. Returns
   * the length of those weights.
   */
  private reflect(from: number, to: number, sum: number): number {
    const { vectors, direction: weights } = this;
    const size = this.k + 1;
    const length = Math.sqrt(dot(weights, from, weights, from, to - from));
    const mirror = (j: number): number => weights[j] / length + Number(j === sum);
    for (let i = 0; i < size; i++) {
      let along = 0;
      for (let j = from; j < to; j++) along += (mirror(j) * vectors[j * size + i]) / mirror(sum);
      for (let j = from; j < to; j++) vectors[j * size + i] = along * mirror(j) - vectors[j * size + i];
    }
    return length;
  }

  /** A unit vector at the proposed angle to the residual. */
  private placeNonCause(rng: Rng, picked: number): void {
    const { k, direction } = this;
    const { tau2 } = this.proposed;
    rng.fillNormal(direction);
    direction[picked] = 0;
    const squares = dot(direction, 0, direction, 0, k + 1) + rng.chiSquared(this.design.rows - k - 1);
    direction[picked] = Math.sqrt(tau2 * squares);
    const scale = 1 / Math.sqrt(squares * (1 + tau2));
    for (let i = 0; i <= k; i++) this.vectors[(k + 1) ** 2 + i] = scale * direction[i];
  }

  private pursue(): void {
    const { causes, pursuit } = this;
    pursuit.load(causes.factor);
    pursuit.start(causes.truth, causes.noise);
    pursuit.walk();
  }

  /** Draws so many non-causes, and counts the steps at which they lead, until there are `enough`. */
  private countLeads(rng: Rng, others: number, enough = Infinity): number {
    const { k, causes, pursuit, direction, shares } = this;
    // A step takes at least its squared lead from the residual. The excess covers rounding.
    let squares = causes.squares(causes.truth) * (1 + 1e-12);
    let needed = 1;
    for (let step = 0; step < k; step++) {
      const taken = pursuit.leads[step] ** 2;
      needed = Math.min(needed, ((1 - 4 * TIE) * taken) / squares);
      squares -= taken;
    }
    shares.setEdge(needed);
    let count = 0;
    for (let left = others; left > 0 && count < enough; left--) {
      const share = shares.draw(rng);
      if (share === 0) continue;
      rng.fillNormal(direction);
      const scale = Math.sqrt(share / dot(direction, 0, direction, 0, k + 1));
      for (let i = 0; i <= k; i++) direction[i] *= scale;
      count += this.stepsLed();
    }
    return count;
  }

  /** For the non-cause whose part in the span is `direction`. */
  private stepsLed(): number {
    const { k, direction, cosines, pursuit } = this;
    const { noise, outside } = this.causes;
    pursuit.gram.correlate(direction, cosines);
    return pursuit.stepsLed(k, cosines, dot(direction, 0, noise, 0, k) + direction[k] * Math.sqrt(outside));
  }
}

import { seededRng } from '../../numeric/rng';
import {
  FALSE_CAUSE,
  type Observation,
  type Outcome,
  outcomeOf,
  overBudget,
  type SupportDecoder,
} from './decoder';
import { forwardGains } from './forward-selection';
import { LeastSquares } from './least-squares';
import { Projection } from './projection';
import { SubsetFit } from './subset-fit';

/** Criteria that differ by less than this share tie. */
const TIE = 1e-9;
/** From this many predictors on, two searches that stop early cost less than one that does not. */
const TWO_SEARCHES = 24;
/** After this share of its steps, a search estimates its whole length, and gives up if that is too long. */
const FIRST_SHARE = 1 / 32;
const PROBES = 200;

/**
 * Minimises RSS·ρ^|S| with ρ = n^(1/n), which is the criterion n·ln RSS + |S|·ln n, by branch and bound.
 *
 * From the full model, predictors are kept or dropped in order of falling |t|. Dropping a set T adds
 * β_Tᵀ·V_TT⁻¹·β_T to the RSS, which by Gershgorin's theorem is at least Σ βⱼ²/(row sum j of |V|). So each
 * undecided predictor costs at least the lesser of that term and ρ. One that others span is dropped for free.
 * Scores are kept as RSS·ρ^|S|/RSS_full − 1, since ρ is very near 1 for large n.
 */
export class BestSubsetDecoder implements SupportDecoder {
  readonly needsRss = true;
  private readonly full: LeastSquares;
  private readonly projection: Projection;
  private readonly levels: SubsetFit[];
  /** ρ^size − 1. */
  private readonly growth: Float64Array;
  private readonly penalty: number;
  private readonly beta: Float64Array;
  private readonly order: Int32Array;
  /** By predictor: the present choices, and the best found. */
  private readonly kept: Uint8Array;
  private readonly bestKept: Uint8Array;
  private best = 0;
  private stepsLeft = 0;
  /** The number of first places that must be dropped. */
  private barred = 0;
  /** If set, the search ends at the first better set with a predictor outside this one. */
  private stopOutside?: Uint8Array;

  constructor(
    private readonly m: number,
    rows: number,
    private readonly maxNodes: number,
    private readonly twoSearches = m >= TWO_SEARCHES,
  ) {
    this.full = new LeastSquares(m);
    this.projection = new Projection(m);
    this.levels = Array.from({ length: m + 1 }, () => new SubsetFit(m, this.full));
    this.penalty = Math.log(rows) / rows;
    this.growth = new Float64Array(m + 1).map((_, size) => Math.expm1(size * this.penalty));
    this.beta = new Float64Array(m);
    this.order = new Int32Array(m);
    this.kept = new Uint8Array(m);
    this.bestKept = new Uint8Array(m);
  }

  load(factor: Float64Array): void {
    this.full.load(factor);
    if (this.twoSearches) this.projection.load(factor);
  }

  decode({ truth, noise, outside }: Observation): Outcome {
    const scale = 1 / Math.sqrt(outside + this.full.solve(truth, noise, this.beta));
    this.best = Infinity;
    this.stopOutside = undefined;
    // Once the best subset of the causes is known, any better set shows that the estimate holds a non-cause.
    if (this.twoSearches) {
      this.arrange(scale, truth);
      this.searchAll();
      if (this.isBeatenGreedily(truth, noise, scale)) return FALSE_CAUSE;
      this.stopOutside = truth;
    }
    this.arrange(scale);
    this.searchAll();
    return outcomeOf(this.bestKept, truth);
  }

  /** Most sets that clearly beat the best so far are found by adding to it, at a small part of a search's cost. */
  private isBeatenGreedily(truth: Uint8Array, noise: Float64Array, scale: number): boolean {
    const { growth, best, bestKept } = this;
    let size = bestKept.reduce((sum, bit) => sum + bit);
    const excess = (best - growth[size]) / (1 + growth[size]);
    for (const gain of forwardGains(this.projection, bestKept, truth, noise)) {
      const left = excess - gain * scale * scale;
      if (left + growth[++size] * (1 + left) < best * (1 - 1e-6)) return true;
      if (growth[size] > best) break;
    }
    return false;
  }

  private searchAll(): void {
    const { maxNodes } = this;
    const finishes = (steps: number): boolean => {
      this.stepsLeft = steps;
      this.search(0, 0, 0);
      return this.stepsLeft >= 0;
    };
    if (finishes(FIRST_SHARE * maxNodes)) return;
    if (this.estimateSteps() < maxNodes && finishes(maxNodes)) return;
    throw overBudget(
      'The best-subset search',
      maxNodes,
      'Lower m to 40 or less, use decoder: best-subset-k or lasso',
    );
  }

  /** Knuth's estimate: each node on a random path stands for as many as the product of the choices above it. */
  private estimateSteps(): number {
    const { m, levels } = this;
    const rng = seededRng();
    let steps = 0;
    for (let probe = 0; probe < PROBES; probe++) {
      for (let [place, size, excess, nodes] = [0, 0, 0, 1]; place < m; place++) {
        const level = levels[place - size];
        const cost = level.cost(place);
        const open = [0, 1].filter((keep) => !this.isHopeless(level, place, keep, size, excess, cost));
        if (open.length === 0) break;
        if (open[0] === 0) steps += nodes * (m - place);
        nodes *= open.length;
        if (rng.choice(open) === 1) size++;
        else {
          level.drop(place, levels[place - size + 1]);
          excess += cost;
        }
      }
    }
    return steps / PROBES;
  }

  /**
   * Fills the first level in order of falling |t|, with coefficients in units of √RSS_full.
   * Predictors that are not `allowed` go before all others, and are barred.
   */
  private arrange(scale: number, allowed?: Uint8Array): void {
    const { m, beta, order } = this;
    let filled = 0;
    for (let j = 0; allowed && j < m; j++) if (allowed[j] === 0) order[filled++] = j;
    this.barred = filled;
    for (let j = 0; j < m; j++) {
      if (allowed?.[j] === 0) continue;
      let place = filled++;
      for (; place > this.barred && Math.abs(beta[order[place - 1]]) < Math.abs(beta[j]); place--)
        order[place] = order[place - 1];
      order[place] = j;
    }
    this.levels[0].arrange(order, beta, scale);
  }

  /** Decides the predictors from `place` on, when `size` are kept and those dropped have added `excess`. */
  private search(place: number, size: number, excess: number): void {
    const { m, kept, growth } = this;
    const score = excess + growth[size] * (1 + excess);
    if (place === m) {
      this.offer(score);
      return;
    }
    const level = this.levels[place - size];
    const cost = level.cost(place);
    const dropFirst = cost < growth[1] * (1 + excess);
    for (let turn = 0; turn < 2 && this.stepsLeft >= 0; turn++) {
      const keep = dropFirst ? turn : 1 - turn;
      if (this.isHopeless(level, place, keep, size, excess, cost)) continue;
      kept[this.order[place]] = keep;
      if (keep === 0) {
        this.stepsLeft -= m - place;
        level.drop(place, this.levels[place - size + 1]);
      }
      this.search(place + 1, size + keep, keep === 0 ? excess + cost : excess);
    }
  }

  private isHopeless(
    level: SubsetFit,
    place: number,
    keep: number,
    size: number,
    excess: number,
    cost: number,
  ): boolean {
    const { m, penalty, best } = this;
    if (keep === 1 && place < this.barred) return true;
    if (best === Infinity) return false;
    const growth = this.growth[size + keep];
    const room = (best * (1 + TIE) - growth) / (1 + growth) - excess;
    if (room < (keep === 0 ? cost : 0)) return true;
    // In logarithms, RSS is concave, so up to the `room` that is left it lies above its chord.
    const logRoom = Math.log1p(room / (1 + excess));
    const slope = logRoom / room;
    const { beta, rowSums } = level;
    let bound = keep === 0 ? (slope * beta[place] * beta[place]) / rowSums[place] : 0;
    for (let a = place + 1; a < m; a++) {
      const dropped = (slope * beta[a] * beta[a]) / rowSums[a];
      bound += Math.min(dropped, penalty);
    }
    return bound > logRoom;
  }

  private offer(score: number): void {
    const { kept, bestKept, stopOutside } = this;
    if (score > this.best * (1 + TIE)) return;
    if (score >= this.best * (1 - TIE) && kept[kept.findLastIndex((bit, j) => bit !== bestKept[j])] !== 0)
      return;
    for (let j = 0; j < kept.length; j++) bestKept[j] = kept[j];
    // No score is negative, so −1 makes every branch hopeless.
    this.best = stopOutside && outcomeOf(kept, stopOutside) === FALSE_CAUSE ? -1 : score;
  }
}

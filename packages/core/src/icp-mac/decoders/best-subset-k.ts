import { cholesky, solveLower } from '../../numeric/dense/cholesky';
import { dot } from '../../numeric/dense/products';
import { SPANNED } from './active-set';
import {
  FALSE_CAUSE,
  type Observation,
  type Outcome,
  overBudget,
  RIGHT,
  type SupportDecoder,
} from './decoder';
import { Projection } from './projection';
import { type Split, splitOf } from './split';

/** Fits that differ by less than this share tie. */
const TIE = 1e-9;
/** A coefficient whose variance is inflated past this is too inexact to prune by. */
const MOST_INFLATION = 1e6;
/** A step of `max_nodes` is about this many multiplications. */
const STEP = 16;

/**
 * Minimises the RSS over the supports of the truth's size, as far as it takes to see whether a rival wins.
 *
 * A rival drops some causes and adds as many others. It fits no better than all predictors but the dropped ones, which
 * rules out most sets to drop, and with them all larger ones. For the rest, every set to add is tried.
 */
export class BestSubsetKDecoder implements SupportDecoder {
  private readonly projection: Projection;
  /** By predictor, once it is needed: its row of R⁻¹, which gives its coefficient in the full model. */
  private duals: Float64Array[] = [];
  /** The residual's, by the number of columns fitted. */
  private readonly scores: Float64Array[];
  private nodes = 0;

  constructor(
    private readonly m: number,
    k: number,
    private readonly maxNodes: number,
  ) {
    this.projection = new Projection(m);
    this.scores = Array.from({ length: k + 1 }, () => new Float64Array(m));
  }

  load(factor: Float64Array): void {
    this.projection.load(factor);
    this.duals = [];
  }

  decode({ truth, noise }: Observation): Outcome {
    const split = splitOf(truth);
    const { causes, others } = split;
    this.nodes = 0;
    this.projection.score([], noise, this.scores[0]);
    // What the truth's RSS exceeds the full model's by, and a little for rounding.
    const room = (1 + 1e-6) * dot(noise, 0, noise, 0, this.m) - this.fit(causes, 0);
    // Small swaps go first, as they are the likeliest to win and the cheapest to try.
    let sets: number[][] = [[]];
    for (let size = 1; size <= others.length && sets.length > 0; size++) {
      sets = sets
        .flatMap((set) => causes.filter((j) => j > (set.at(-1) ?? -1)).map((j) => [...set, j]))
        .filter((dropped) => this.dropCost(dropped, noise) <= room);
      if (sets.some((dropped) => this.isReplaced(split, dropped, noise))) return FALSE_CAUSE;
    }
    return RIGHT;
  }

  /** What dropping some causes adds to the full model's RSS, or 0 if that cannot be told. */
  private dropCost(dropped: readonly number[], noise: Float64Array): number {
    const { m } = this;
    const size = dropped.length;
    const duals = dropped.map((j) => this.dualOf(j));
    const covariance = new Float64Array(size * size);
    const coefficients = new Float64Array(size);
    this.spend(size * size * m);
    for (let a = 0; a < size; a++) {
      for (let b = 0; b <= a; b++) covariance[a * size + b] = dot(duals[a], 0, duals[b], 0, m);
      if (!(covariance[a * size + a] < MOST_INFLATION)) return 0;
      coefficients[a] = this.projection.norms[dropped[a]] + dot(duals[a], 0, noise, 0, m);
    }
    if (cholesky(covariance, size, covariance) >= 0) return 0;
    solveLower(covariance, size, coefficients);
    return dot(coefficients, 0, coefficients, 0, size);
  }

  private dualOf(j: number): Float64Array {
    if (!this.duals[j]) {
      this.duals[j] = new Float64Array(this.m).fill(1, j, j + 1);
      solveLower(this.projection.factor, this.m, this.duals[j]);
    }
    return this.duals[j];
  }

  /** The kept causes' signal is left out of y, since every fit here explains it. */
  private isReplaced({ causes, others }: Split, dropped: readonly number[], noise: Float64Array): boolean {
    const kept = causes.filter((j) => !dropped.includes(j));
    this.projection.score(dropped, noise, this.scores[0]);
    this.fit(kept, 0);
    const target = this.fit(dropped, kept.length);
    const lastDropped = dropped[dropped.length - 1];
    // Takes non-causes from place `from` on. Of two sets that tie, the one with the smaller bit mask wins.
    const wins = (depth: number, from: number, explained: number): boolean => {
      const wanted = causes.length - depth;
      const [scores, lefts] = [this.scores[depth], this.projection.lefts[depth]];
      for (let i = from; i + wanted <= others.length; i++) {
        const j = others[i];
        const total = explained + (lefts[j] > SPANNED ? (scores[j] * scores[j]) / lefts[j] : 0);
        if (wanted > 1) {
          this.enter(depth, j);
          if (wins(depth + 1, i + 1, total)) return true;
        } else if (total > target * (1 + TIE) || (j < lastDropped && total >= target * (1 - TIE)))
          return true;
      }
      return false;
    };
    return wins(kept.length, 0, 0);
  }

  /** Enters some columns from `depth` on, and returns the sum of squares that they explain. */
  private fit(members: readonly number[], depth: number): number {
    let explained = 0;
    for (let a = 0; a < members.length; a++) explained += this.enter(depth + a, members[a]) ** 2;
    return explained;
  }

  private enter(depth: number, j: number): number {
    this.spend(this.m * (depth + 4));
    this.projection.enter(depth, j);
    return this.projection.remove(depth, this.scores[depth], this.scores[depth + 1]);
  }

  private spend(multiplications: number): void {
    this.nodes += multiplications / STEP;
    if (this.nodes > this.maxNodes)
      throw overBudget('The best-subset-k search', this.maxNodes, 'Use decoder: omp, lower k or m');
  }
}

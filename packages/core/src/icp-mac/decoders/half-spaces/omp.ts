import { normalTail } from '../../../numeric/normal';
import { supportCount } from '../../model/support';
import { Projection } from '../projection';
import { TIE } from '../pursuit';
import type { Split } from '../split';
import { coherence, type HalfSpace, type HalfSpaces } from './half-spaces';
import { coverPick } from './omp-paths';

/**
 * Once a proper subset of the causes is picked, the best of the others scores at least their mean, weighted by their
 * norms: the lead. A slack is the lead less a non-cause's score, with either sign. They go by subset, as a bit mask
 * over the causes, then by non-cause and sign.
 */
export class OmpHalfSpaces implements HalfSpaces {
  private readonly projection: Projection;
  /** The residual's, by the number of causes picked. */
  private readonly scores: Float64Array[];

  constructor(
    private readonly m: number,
    factor: Float64Array,
  ) {
    this.projection = new Projection(m).load(factor);
    this.scores = [new Float64Array(m)];
  }

  count(size: number): number {
    return 2 * (this.m - size) * (2 ** size - 1);
  }

  measure(split: Split, slacks: Float64Array, variances: Float64Array): boolean {
    this.projection.score(split.causes, undefined, this.scores[0]);
    return this.count(split.causes.length) === 0 || this.visit(split, 0, 0, slacks, variances);
  }

  evaluate(split: Split, noise: Float64Array, slacks: Float64Array): void {
    this.projection.score(split.causes, noise, this.scores[0]);
    this.visit(split, 0, 0, slacks);
  }

  direction({ causes, others }: Split, h: number, out: Float64Array): void {
    const { projection } = this;
    const subset = Math.floor((h >> 1) / others.length);
    const scale = this.leadScale(causes, subset);
    projection.addColumn(others[(h >> 1) % others.length], 1 - 2 * (h & 1), out);
    for (const j of causes) projection.addColumn(j, -scale * projection.norms[j], out);
    projection.clear(
      causes.filter((_, a) => (subset >> a) & 1),
      out,
    );
  }

  tighten({ causes, others }: Split, h: number, sigma: number): HalfSpace[] {
    const subset = Math.floor((h >> 1) / others.length);
    const picked = causes.filter((_, a) => (subset >> a) & 1);
    return coverPick(
      this.projection,
      causes,
      sigma,
      picked,
      others[(h >> 1) % others.length],
      1 - 2 * (h & 1),
    );
  }

  /**
   * With a coherence μ, the Gram matrix of a non-cause and the r causes that are left stays within μ of the identity,
   * by rows. So the lead is at least 1 − μ times the least norm, and the non-cause scores at most μ√r times it.
   */
  worstUnion(k: number | undefined, sigma: number): number {
    const { m, projection } = this;
    const size = k ?? m;
    const mu = coherence(projection, size);
    const [least, most] = [Math.min(...projection.norms), Math.max(...projection.norms)];
    let union = 0;
    for (let left = 1; left <= size; left++) {
      const slack = least * ((1 - 2 * TIE) * (1 - mu) - mu * Math.sqrt(left));
      const variance = (1 + mu) * (1 + Math.min(1, most / (left * least)));
      if (!(slack > 0)) return 1;
      union += 2 * (m - size) * supportCount(size, left) * normalTail(slack / Math.sqrt(variance) / sigma);
    }
    return union;
  }

  /** The lead is this times the sum of norm × score over the causes that are left. It allows for ties. */
  private leadScale(causes: readonly number[], subset: number): number {
    let sum = 0;
    for (let a = 0; a < causes.length; a++)
      if (((subset >> a) & 1) === 0) sum += this.projection.norms[causes[a]];
    return (1 - 2 * TIE) / sum;
  }

  /** Writes the slacks of a subset of `depth` causes, and of those that add later causes to it. */
  private visit(
    split: Split,
    subset: number,
    depth: number,
    slacks: Float64Array,
    variances?: Float64Array,
  ): boolean {
    const { causes, others } = split;
    const { projection } = this;
    const scores = this.scores[depth];
    const lefts = projection.lefts[depth];
    const scale = this.leadScale(causes, subset);
    let lead = 0;
    for (let a = 0; a < causes.length; a++)
      if (((subset >> a) & 1) === 0) lead += scale * projection.norms[causes[a]] * scores[causes[a]];
    for (let i = 0, at = 2 * subset * others.length; i < others.length; i++, at += 2) {
      const score = scores[others[i]];
      slacks[at] = lead - score;
      slacks[at + 1] = lead + score;
      if (!variances) continue;
      variances[at] = lefts[others[i]] + scale * (lead - 2 * score);
      variances[at + 1] = lefts[others[i]] + scale * (lead + 2 * score);
    }
    if (depth + 1 >= causes.length) return true;
    this.scores[depth + 1] ??= new Float64Array(this.m);
    for (let a = 32 - Math.clz32(subset); a < causes.length; a++) {
      if (!projection.enter(depth, causes[a])) return false;
      projection.remove(depth, scores, this.scores[depth + 1]);
      if (!this.visit(split, subset | (1 << a), depth + 1, slacks, variances)) return false;
    }
    return true;
  }
}

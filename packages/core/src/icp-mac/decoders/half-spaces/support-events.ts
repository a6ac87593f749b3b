import { Categorical } from '../../../numeric/categorical';
import { dot } from '../../../numeric/dense/products';
import { normalTail } from '../../../numeric/normal';
import { type Split, splitOf } from '../split';
import { chanceOf, type HalfSpace, type HalfSpaces, totalChance } from './half-spaces';

/** A support and the half-spaces that hold its errors: each environment's slacks in turn, then the `tighter` ones. */
export interface Listing {
  truth: Uint8Array;
  split: Split;
  /** Infinite for a slack that tighter half-spaces stand for. */
  edges: Float64Array;
  tighter: (HalfSpace & { env: number })[];
  /** Missing if they add up to 1 or more. The support itself is then the one event. */
  chances?: Categorical;
  /** How many slacks were looked at for tightening, and their total chance before and after. */
  tightening: { count: number; before: number; after: number };
}

/** The half-spaces of one support at a time, in all environments. Chances are reckoned at `sigma`. */
export class SupportEvents {
  /** The least edge of the latest union, in units of σ. */
  nearest = 0;
  private readonly slacks: Float64Array;
  private readonly variances: Float64Array;

  /** No support has more than `most` slacks. */
  constructor(
    readonly environments: readonly HalfSpaces[],
    readonly most: number,
    readonly sigma: number,
  ) {
    this.slacks = new Float64Array(most);
    this.variances = new Float64Array(most);
  }

  /** A support's union bound, or 1. Edges past `far` times σ all count as the least of them, which spares most tails. */
  union(split: Split, far: number): number {
    const { slacks, variances, sigma } = this;
    const limit = (far * sigma) ** 2;
    const count = this.each(split) * this.environments.length;
    this.nearest = 0;
    if (!this.measure(split)) return 1;
    let [sum, distant] = [0, 0];
    // Squared edges: the least of all, and of the distant ones.
    let [least, leastDistant] = [Number.MAX_VALUE, Number.MAX_VALUE];
    for (let h = 0; h < count; h++) {
      const slack = slacks[h];
      const variance = variances[h];
      if (!(slack > 0 && sum < 1)) return 1;
      if (slack * slack > limit * variance) {
        distant++;
        if (slack * slack < leastDistant * variance) leastDistant = (slack * slack) / variance;
      } else {
        least = Math.min(least, (slack * slack) / variance);
        sum += normalTail(this.edge(h) / sigma);
      }
    }
    this.nearest = Math.sqrt(Math.min(least, leastDistant)) / sigma;
    return Math.min(1, sum + distant * normalTail(Math.sqrt(leastDistant) / sigma));
  }

  /** Slacks whose edge is under `cutoff` times σ give way to tighter half-spaces, where the decoder has such. */
  list(truth: Uint8Array, cutoff: number): Listing {
    const { environments, sigma } = this;
    const split = splitOf(truth);
    const each = this.each(split);
    const tightening = { count: 0, before: 0, after: 0 };
    const tighter: Listing['tighter'] = [];
    if (!this.measure(split)) return { truth, split, edges: new Float64Array(0), tighter, tightening };
    const own: number[] = [];
    for (let h = 0; h < each * environments.length; h++) {
      own[h] = this.edge(h);
      if (own[h] >= cutoff * sigma || tightening.after >= 1) continue;
      const env = Math.floor(h / each);
      const cover = environments[env].tighten?.(split, h % each, sigma);
      const before = chanceOf(own[h], sigma);
      const after = cover ? Math.min(before, totalChance(cover, sigma)) : before;
      tightening.count++;
      tightening.before += before;
      tightening.after += after;
      if (!cover || after === before) continue;
      own[h] = Infinity;
      tighter.push(...cover.map((halfSpace) => ({ ...halfSpace, env })));
    }
    const edges = new Float64Array(own.concat(tighter.map(({ edge }) => edge)));
    const chances = new Categorical(edges.map((edge) => chanceOf(edge, sigma)));
    return { truth, split, edges, tighter, tightening, chances: chances.total < 1 ? chances : undefined };
  }

  /** The environment of a listed half-space. Writes a vector along its normal. */
  orient({ split, tighter, edges }: Listing, h: number, out: Float64Array): number {
    const extra = tighter[h - (edges.length - tighter.length)];
    if (extra) {
      out.set(extra.direction);
      return extra.env;
    }
    const each = this.each(split);
    const env = Math.floor(h / each);
    this.environments[env].direction(split, h % each, out.fill(0));
    return env;
  }

  /** How many of the listed half-spaces hold these noises, one for each environment. */
  countHolding({ split, edges, tighter }: Listing, noises: readonly Float64Array[]): number {
    const { environments, slacks } = this;
    const each = this.each(split);
    let holding = 0;
    for (let env = 0; env < environments.length; env++) {
      environments[env].evaluate(split, noises[env], slacks);
      for (let h = 0; h < each; h++) if (slacks[h] <= 0 && edges[env * each + h] < Infinity) holding++;
    }
    for (const { env, direction, edge } of tighter) {
      const m = direction.length;
      if (dot(direction, 0, noises[env], 0, m) >= edge * Math.sqrt(dot(direction, 0, direction, 0, m)))
        holding++;
    }
    return holding;
  }

  private each({ causes }: Split): number {
    return this.environments[0].count(causes.length);
  }

  private edge(h: number): number {
    return this.slacks[h] / Math.sqrt(Math.max(0, this.variances[h]));
  }

  /** False if the causes are dependent in some environment. */
  private measure(split: Split): boolean {
    const each = this.each(split);
    const part = (values: Float64Array, env: number): Float64Array =>
      values.subarray(env * each, (env + 1) * each);
    return this.environments.every((halfSpaces, env) =>
      halfSpaces.measure(split, part(this.slacks, env), part(this.variances, env)),
    );
  }
}

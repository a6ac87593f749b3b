import { Memo } from '../memo';
import type { Model } from './channel';
import { UnionCover } from './union-cover';

/** Up to this m the bounds are exact; beyond it they may be looser, so that they stay cheap. */
export const EXACT_PREDICTORS = 10;
/** An upper bound is never reported below this, where it would be near underflow. */
const SMALLEST_BOUND = 1e-300;
/** Bounds are moved outward by this share, so that rounding cannot put one on the wrong side. */
export const ROUNDING = 1e-10;

/** The share of the union that may be left in unopened subtrees. */
const TOLERANCE = 1e-3;
/** Nodes always granted to an environment, and those that each unit of slack buys, as it costs the sampler trials. */
const BASE_NODES = 1e4;
const NODES_PER_SLACK = 1e5;
const BOUND_NODES = 4e5;

/** Above this union bound, counting errors is cheaper than sampling them. */
const LARGEST_SAMPLED_UNION = 1.5;

interface Refined {
  cover: UnionCover;
  /** False if a caller with higher limits would have gone on. */
  final: boolean;
}

/** Opens ever lighter subtrees until that stops paying, or the whole patterns alone exceed `enough`. */
function refine(model: Model, sameSize: boolean, mostNodes: number, enough: number): Refined {
  const { m, rows } = model.channel;
  if (m <= EXACT_PREDICTORS && enough === Infinity)
    return { cover: new UnionCover(model, sameSize, Math.log(1e-11), Infinity), final: true };
  const base = BASE_NODES * Math.min(rows.length, 8) + rows.length * 2 * m * m;
  let [depth, budget] = [-1, base];
  let best: UnionCover | undefined;
  for (;;) {
    const cover = new UnionCover(model, sameSize, depth, budget);
    if (!best || cover.total.log < best.total.log) best = cover;
    const [total, whole] = [best.total.log, Math.max(best.whole.log, cover.whole.log)];
    if (whole > Math.log(enough)) return { cover: best, final: false };
    if (m <= EXACT_PREDICTORS) return refine(model, sameSize, mostNodes, Infinity);
    if (total < Math.log(SMALLEST_BOUND) || total - whole < TOLERANCE) return { cover: best, final: true };
    const worth = base + NODES_PER_SLACK * Math.expm1(Math.min(total, Math.max(0, whole + 1)) - whole);
    if (worth < 2 * cover.nodes || (cover.cutShort && cover.nodes < budget))
      return { cover: best, final: true };
    budget = Math.min(worth, Math.max(base, 4 * cover.nodes));
    if (budget > Math.max(base, mostNodes)) return { cover: best, final: false };
    if (!cover.cutShort) depth = Math.min(depth, cover.subtrees.largest - cover.whole.largest) - 1.5;
  }
}

const refinements = new Memo<Refined>(3);

function refined(model: Model, sameSize: boolean, mostNodes: number, enough: number): Refined {
  const key = [model.channel, model.k, model.noise.most, sameSize, mostNodes, enough];
  return refinements.get(key, () => refine(model, sameSize, mostNodes, enough));
}

export function reportedUpperBound(sum: number): number {
  return Math.min(1, Math.max(SMALLEST_BOUND, sum * (1 + ROUNDING)));
}

/** min(1, Σ over environments, supports and rivals of the chance that the rival wins), or a little more. */
export function upperUnion(model: Model, sameSize: boolean): number {
  const { log } = refined(model, sameSize, BOUND_NODES, LARGEST_SAMPLED_UNION).cover.total;
  return log === -Infinity ? 0 : reportedUpperBound(Math.exp(log));
}

/** The cover for the importance sampler to draw from. */
export function samplingCover(model: Model, sameSize: boolean, maxNodes: number): UnionCover {
  const { cover, final } = refined(model, sameSize, BOUND_NODES, LARGEST_SAMPLED_UNION);
  return final ? cover : refined(model, sameSize, maxNodes, Infinity).cover;
}

/** The cover to draw from, if importance sampling is cheaper than counting errors. */
export function worthwhileCover(model: Model, sameSize: boolean, maxNodes: number): UnionCover | undefined {
  const quick = refined(model, sameSize, BOUND_NODES, LARGEST_SAMPLED_UNION);
  const errorsAreCommon = quick.cover.whole.log > Math.log(0.01);
  const { cover } =
    quick.final || errorsAreCommon ? quick : refined(model, sameSize, maxNodes, LARGEST_SAMPLED_UNION);
  return cover.total.log < Math.log(LARGEST_SAMPLED_UNION) ? cover : undefined;
}

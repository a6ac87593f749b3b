import { normalTailInverse } from '../../../numeric/normal';
import { seededRng } from '../../../numeric/rng';
import { sumOf } from '../../../numeric/sums';
import type { Model } from '../../model/channel';
import { Support, supportCount } from '../../model/support';
import { splitOf } from '../split';
import { drawTruth } from '../trials';
import type { SupportEvents } from './support-events';

/** Limits on a list of supports, and on all their half-spaces. */
const MOST_SUPPORTS = 2 ** 22;
const MOST_LISTED = 2e9;
/** A list of this many half-spaces takes about a millisecond, and is always made. */
const SHORT_LIST = 2e4;
/** Counting errors to the default precision costs about as much as listing this many half-spaces, over the rate. */
const COUNTING_COST = 1e5;
/** The share of a union that may come from rounding up the chances of distant half-spaces. */
const EXCESS = 0.01;
/** A bound on all supports stands in for a list if it is within this factor of a typical support's union. */
const LOOSEST = 30;
/** Tightening stops at this many half-spaces times k², which one costs, or when it can no longer gain this factor. */
const MOST_TIGHTENED = 6e4;
const LEAST_GAIN = 4;

/** Upper bounds on the chance of an error given the support, at the largest σ². */
export interface Unions {
  /** By the rank of the support, or one that holds for all. */
  bounds: Float64Array;
  /** Likewise: none of its half-spaces lies nearer to the origin than this many σ. */
  nearest: Float64Array;
  /** The bounds count on `SupportEvents.list` being given this. */
  cutoff: number;
}

/** Writes the support at a place in the list of all that the prior can draw. */
export function unrank({ k, channel: { m } }: Model, rank: number, truth: Uint8Array): Uint8Array {
  let wanted = k ?? 0;
  let supports = supportCount(m, k);
  for (let j = 0, left = rank; j < m; j++) {
    const holding = k === undefined ? supports / 2 : (supports * wanted) / (m - j);
    truth[j] = Number(left < holding);
    wanted -= truth[j];
    supports = truth[j] === 1 ? holding : supports - holding;
    if (truth[j] === 0) left -= holding;
  }
  return truth;
}

/** Chances too small to add the share `excess` to the mean of the bounds are rounded up. */
function measure(
  events: SupportEvents,
  count: number,
  excess: number,
  truthAt: (i: number) => Uint8Array,
): Unions {
  const unions = { bounds: new Float64Array(count), nearest: new Float64Array(count), cutoff: -Infinity };
  let [mean, floor, far] = [0, Number.MIN_VALUE, normalTailInverse(Number.MIN_VALUE)];
  for (let i = 0; i < count; i++) {
    unions.bounds[i] = events.union(splitOf(truthAt(i)), far);
    unions.nearest[i] = unions.bounds[i] < 1 ? events.nearest : 0;
    mean += unions.bounds[i] / count;
    const allowed = Math.min(0.1, (excess * mean) / events.most);
    if (allowed > 2 * floor) [floor, far] = [allowed, normalTailInverse(allowed)];
  }
  return unions;
}

/** The mean union of some random supports, roughly. */
function typicalUnion({ channel: { m }, k }: Model, events: SupportEvents, count: number): number {
  const [rng, support, truth] = [seededRng(), new Support(m, k), new Uint8Array(m)];
  return sumOf(measure(events, count, 1, () => drawTruth(rng, support, truth)).bounds) / count;
}

/** Tightens the likeliest half-spaces first, in rounds that each reach ones some 20 times less likely. */
function tighten(
  events: SupportEvents,
  k: number,
  unions: Unions,
  truthAt: (rank: number) => Uint8Array,
): Unions {
  const first = unions.nearest.reduce((least, edge) => Math.min(least, edge));
  let tightest = unions;
  for (
    let cutoff = Math.hypot(first, 1);
    cutoff < Math.hypot(first, 20);
    cutoff = Math.sqrt(cutoff ** 2 + 6)
  ) {
    const next = { bounds: unions.bounds.slice(), nearest: unions.nearest.slice(), cutoff };
    let [count, before, after] = [0, 0, 0];
    for (let rank = 0; rank < next.bounds.length; rank++) {
      if (unions.nearest[rank] >= cutoff) continue;
      const { chances, edges, tightening } = events.list(truthAt(rank), cutoff);
      next.bounds[rank] = chances?.total ?? 1;
      next.nearest[rank] = chances ? edges.reduce((least, edge) => Math.min(least, edge)) / events.sigma : 0;
      count += Math.max(1, tightening.count);
      before += tightening.before;
      after += tightening.after;
      if (count * k * k > MOST_TIGHTENED) return tightest;
    }
    tightest = next;
    const total = sumOf(next.bounds);
    if (total <= LEAST_GAIN * after || (count > 30 && before < LEAST_GAIN * after) || total === 0) break;
  }
  return tightest;
}

function list(model: Model, events: SupportEvents, supports: number): Unions {
  const truth = new Uint8Array(model.channel.m);
  const truthAt = (rank: number): Uint8Array => unrank(model, rank, truth);
  const unions = measure(events, supports, EXCESS, truthAt);
  const isRare = sumOf(unions.bounds) < supports / 2;
  return isRare && events.most > 0 && events.environments[0].tighten
    ? tighten(events, model.k ?? truth.length, unions, truthAt)
    : unions;
}

/**
 * Lists the supports if that is likely to cost less than counting errors would, or if the caller `mustSample`.
 * Otherwise one bound holds for them all. Only the model decides.
 */
export function supportUnions(model: Model, events: SupportEvents, mustSample: boolean): Unions {
  const uniform = (bound: number): Unions => ({
    bounds: Float64Array.of(Math.min(1, bound)),
    nearest: new Float64Array(1),
    cutoff: -Infinity,
  });
  const supports = supportCount(model.channel.m, model.k);
  const cost = supports * events.most;
  if (cost <= SHORT_LIST) return list(model, events, supports);
  const typical = typicalUnion(model, events, 8);
  if (typical > 0.5 && !mustSample) return uniform(1);
  const worst = events.environments.reduce((sum, each) => sum + each.worstUnion(model.k, events.sigma), 0);
  if (supports > MOST_SUPPORTS || cost > MOST_LISTED || worst <= Math.min(1, LOOSEST * typical))
    return uniform(worst);
  // A few bad supports often make most of the errors, so the decision to list takes a larger sample.
  const pays = (union: number): boolean => cost * union < COUNTING_COST;
  return mustSample || (pays(typical) && pays(typicalUnion(model, events, 1 + (supports >> 6))))
    ? list(model, events, supports)
    : uniform(worst);
}

import { SupportPairs } from '../bounds/support-pairs';
import {
  BOUND_NODES,
  boundingUnion,
  LARGEST_SAMPLED_UNION,
  needsDepth,
  refined,
  singleFlips,
  surelyExceeds,
  type Union,
} from '../bounds/union';
import type { Model } from '../model/channel';
import { MOST_UNRELAXED } from '../search/relaxation';
import { CoverEvents } from './cover-events';
import { PairEvents } from './pair-events';
import type { ErrorEvents } from './union-sampler';

/** Count errors, or weigh trials: those of `sequentialTrials`, or of `UnionSampler` drawn from a union. */
export type Method = 'plain' | 'sequential' | Union;

/** Sampling the union still pays up to this bound if errors are rare and the excess is slack, as light trials end early. */
const LARGEST_SLACK_UNION = 4;
const RARE = 0.1;

/** Where `sequentialTrials` suit a cell, they take over from this union bound on. */
const LEAST_SEQUENTIAL_UNION = 0.2;
/** Up to this m plain trials are so cheap that little is gained. */
const MOST_PLAIN_PREDICTORS = 10;
/** Past this nearly every trial errs, and plain ones end at their first winning flip. */
const MOST_WINNING_FLIPS = 2;

const isRare = ({ logWhole }: Union): boolean => logWhole < Math.log(RARE);

/** Whether enough of the errors are single flips, which is what `sequentialTrials` take out of the variance. */
function suitsSequential(model: Model, { logWhole }: Union): boolean {
  if (model.channel.m <= MOST_PLAIN_PREDICTORS) return false;
  const flips = singleFlips(model);
  return 3 * flips >= Math.exp(logWhole) && flips <= MOST_WINNING_FLIPS;
}

/** The bounds' split of the union, or a closer one where sampling is worth more nodes than a bound is. */
function closest(model: Model, sameSize: boolean, maxNodes: number, mustSample: boolean): Union {
  const { cover, final } = refined(model, sameSize, BOUND_NODES, false);
  if (needsDepth(model, cover)) return boundingUnion(model, sameSize, maxNodes);
  return final || !(mustSample || isRare(cover))
    ? cover
    : refined(model, sameSize, maxNodes, mustSample).cover;
}

/** The method that reaches a given precision soonest, as far as the model alone tells. */
export function cheapestMethod(model: Model, sameSize: boolean, maxNodes: number): Method {
  if (surelyExceeds(model, sameSize, LARGEST_SLACK_UNION)) return 'plain';
  if (model.channel.m > MOST_UNRELAXED && surelyExceeds(model, sameSize, 1))
    return singleFlips(model) <= MOST_WINNING_FLIPS ? 'sequential' : 'plain';
  const cover = closest(model, sameSize, maxNodes, false);
  const sequential = !sameSize && suitsSequential(model, cover);
  const largest = sequential ? LEAST_SEQUENTIAL_UNION : LARGEST_SAMPLED_UNION;
  if (cover.logTotal < Math.log(isRare(cover) ? LARGEST_SLACK_UNION : largest)) return cover;
  return sequential ? 'sequential' : 'plain';
}

/** The better kind of importance sampling. */
export function importanceMethod(model: Model, sameSize: boolean, maxNodes: number): Method {
  if (sameSize || isRare(refined(model, sameSize, BOUND_NODES, false).cover))
    return closest(model, sameSize, maxNodes, true);
  const cheapest = cheapestMethod(model, sameSize, maxNodes);
  return cheapest === 'plain' ? 'sequential' : cheapest;
}

/** The events that the union sampler draws from. */
export function eventsOf(model: Model, sameSize: boolean, maxNodes: number, union: Union): ErrorEvents {
  return union instanceof SupportPairs
    ? new PairEvents(model, maxNodes, union)
    : new CoverEvents(model, sameSize, maxNodes, union);
}

/** Past this total mass nearly all weights are tiny, and even a sweep that asks for weights is given counts. */
const LARGEST_FORCED_UNION = 100;

/** The total mass below which a union is sampled, where counting is the only other way. */
export function largestSampledUnion(estimator: 'auto' | 'importance'): number {
  return estimator === 'auto' ? LARGEST_SAMPLED_UNION : LARGEST_FORCED_UNION;
}

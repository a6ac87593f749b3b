import { Memo } from '@csweep/base';
import {
  atVariance,
  averageOverNoise,
  lowerDistance,
  lowerFano,
  lowerPower,
  lowerReceived,
  lowerSeparate,
  MOST_PREDICTORS,
  type Model,
  ROUNDING,
  reportedUpperBound,
  secondOrderBound,
} from '@csweep/core/icp-mac';
import type { ExactDefinition } from '@csweep/sweep';
import { decoderOf } from './decoders/registry';
import { modelOf } from './model';
import type { Params } from './params';

type Bound = (model: Model, params: Params) => number | null;

export interface BoundDefinition extends ExactDefinition<Params> {
  value(params: Params): number | null;
}

/**
 * An ensemble's channel has its mean XᵀX, and by Jensen's inequality a lower bound for that holds for the average.
 * Cells that differ only in their seed share a bound.
 */
function lower(compute: Bound, description: string, revision?: number): BoundDefinition {
  const known = new Memo<number | null>(16);
  function value(params: Params): number | null {
    const { rivals, pools } = decoderOf(params);
    const model = modelOf(params, pools || params.pooling === 'pooled');
    const { channel, k, noise } = model;
    const key = [channel, k, noise.least, noise.most, rivals, params.max_nodes];
    return known.get(key, () => compute(model, params));
  }
  return { value, description, beside: 'p_err', bound: 'lower', revision };
}

function upper(value: BoundDefinition['value'], description: string, revision?: number): BoundDefinition {
  return { value, description, beside: 'p_err', bound: 'upper', revision };
}

/** Undefined unless the decoder is a minimum-distance one. */
function searchesSameSize(params: Params): boolean | undefined {
  const { rivals } = decoderOf(params);
  return rivals && rivals === 'same-size';
}

const distance: Bound = (model) => (model.channel.m > MOST_PREDICTORS ? null : lowerDistance(model));

const separate: Bound = (model, params) => {
  const sameSize = searchesSameSize(params);
  return sameSize === undefined ? null : lowerSeparate(model, sameSize);
};

function bonferroni(model: Model, params: Params): ((variance: number) => number) | undefined {
  const sameSize = searchesSameSize(params);
  if (sameSize === undefined || params.design === 'ensemble') return undefined;
  return secondOrderBound(model, sameSize, params.max_nodes);
}

const secondOrder: Bound = (model, params) => {
  const bound = bonferroni(model, params)?.(model.noise.least);
  return bound === undefined ? null : Math.max(bound, lower_separate.value(params) ?? 0);
};

const lowerAveraged: Bound = (model, params) => {
  if (params.sigma2_max === undefined) return null;
  const pairs = bonferroni(model, params);
  const best = (variance: number): number => {
    const at = atVariance(model, variance);
    const bounds = [distance, lowerPower, lowerReceived, lowerFano, separate];
    return Math.max(pairs?.(variance) ?? 0, ...bounds.map((bound) => bound(at, params) ?? 0));
  };
  return averageOverNoise(model.noise, 'lower', best) * (1 - ROUNDING);
};

function union(params: Params, variance?: number): number | null {
  return decoderOf(params).upperUnion?.(params, variance) ?? null;
}

function upperAveraged(params: Params): number | null {
  const largest = params.sigma2_max === undefined ? null : union(params);
  if (!largest) return largest;
  const mean = averageOverNoise(modelOf(params).noise, 'upper', (variance) => union(params, variance) ?? 1);
  return Math.min(largest, reportedUpperBound(mean));
}

const lower_separate = lower(
  separate,
  'Lower bound that grows with the environments; only for the minimum-distance decoders',
);

export const bounds = {
  lower_distance: lower(distance, "Lower bound for any decoder, from each support's nearest neighbour", 1),
  lower_power: lower(lowerPower, 'Lower bound for any decoder, from the power of the columns alone', 1),
  lower_received: lower(lowerReceived, 'Lower bound for any decoder, from the mean received power alone', 1),
  lower_fano: lower(lowerFano, "Lower bound for any decoder, from Fano's inequality", 1),
  lower_separate,
  lower_second_order: lower(
    secondOrder,
    'Lower bound that meets the union bound as errors get rare; only for minimum distance on a fixed design',
  ),
  upper_union: upper(
    (params) => union(params),
    'Union bound on the errors of this decoder, where their events can be listed',
    1,
  ),
  lower_averaged: lower(
    lowerAveraged,
    'With `sigma2_max`, the best lower bound averaged over the range of σ²',
  ),
  upper_averaged: upper(upperAveraged, 'With `sigma2_max`, the union bound averaged over the range of σ²'),
};

export const exact = {
  ...bounds,
  estimator_used: {
    value: (params: Params): string => (decoderOf(params).weighs?.(params) ? 'importance' : 'plain'),
    description: 'Which estimator ran: `plain` or `importance`',
    revision: 1,
  },
};

import { Memo } from '@csweep/base';
import {
  type DecoderEvents,
  type HalfSpaces,
  halfSpaceEvents,
  type Isotropic,
  type IsotropicReceiver,
  isotropicEvents,
  largestSampledUnion,
  reportedUpperBound,
  type SupportDecoder,
  separateTrials,
  UnionSampler,
} from '@csweep/core/icp-mac';
import type { MacSimulator } from '../metrics';
import { modelOf } from '../model';
import type { Params } from '../params';
import type { Decoder } from './decoder';
import { counting, ensembleOf, separately, weighing } from './simulators';

/** `auto` weighs trials if the events' chances add up to less than this. */
const LARGEST_UNION = 0.5;

/** A decoder whose errors lie in events of known probability. */
export interface Parts {
  decoder(): SupportDecoder;
  /** Its events in one environment of a fixed design. */
  halfSpaces(factor: Float64Array): HalfSpaces;
  /** It and its events on an ensemble, unless the design has too few rows for that. */
  isotropic(design: Isotropic): IsotropicReceiver | undefined;
}

/** Environments that are alike get the same receiver. */
function isotropicReceivers(params: Params, parts: Parts): IsotropicReceiver[] | undefined {
  const made = new Memo<IsotropicReceiver | undefined>(params.envs);
  const receivers = ensembleOf(params)?.decoded?.map((design) =>
    made.get([design.rows, design.amplitude], () => parts.isotropic(design)),
  );
  return receivers?.every((receiver) => receiver !== undefined) ? receivers : undefined;
}

function findEvents(params: Params, parts: Parts): DecoderEvents | undefined {
  const model = modelOf(params);
  if (params.design !== 'ensemble')
    return halfSpaceEvents(model, parts.decoder, parts.halfSpaces, params.estimator === 'importance');
  const receivers = isotropicReceivers(params, parts);
  return receivers && isotropicEvents(model.channel.m, model.noise, receivers);
}

/** A cell's trials and its exact values share one list of events, as do cells that differ only in their seed. */
const found = new Memo<DecoderEvents | undefined>(3);

/** What `threshold`, `omp` and `lasso` have in common: weighted trials where errors are rare, and a union bound. */
export function withEvents(partsOf: (params: Params) => Parts): Decoder {
  function eventsOf(params: Params): DecoderEvents | undefined {
    const { decoder, k, sigma2, sigma2_max, penalty, estimator } = params;
    const key = [
      modelOf(params).channel,
      decoder,
      k,
      sigma2,
      sigma2_max,
      penalty,
      estimator === 'importance',
    ];
    return found.get(key, () => findEvents(params, partsOf(params)));
  }

  function sampledEvents(params: Params): DecoderEvents | undefined {
    const { estimator, sigma2, sigma2_max = sigma2 } = params;
    const events = estimator === 'plain' ? undefined : eventsOf(params);
    const largest = estimator === 'auto' ? LARGEST_UNION : largestSampledUnion('importance');
    return events && events.unionUpTo(sigma2_max) < largest ? events : undefined;
  }

  return {
    takesManyPredictors: true,
    weighs: (params) => sampledEvents(params) !== undefined,
    upperUnion(params: Params, variance = params.sigma2_max ?? params.sigma2): number | null {
      const union = eventsOf(params)?.unionUpTo(variance) ?? 1;
      return union < 1 ? reportedUpperBound(union) : null;
    },
    cost({ design, m = 0, k }: Params): number {
      const size = k === 'any' ? m / 2 : k;
      return 400 + size ** 3 + (design === 'ensemble' ? 10 * m : m * m);
    },
    simulator(params: Params): MacSimulator {
      const events = sampledEvents(params);
      if (events) return weighing(new UnionSampler(events));
      const parts = partsOf(params);
      const receivers = isotropicReceivers(params, parts);
      return receivers
        ? counting(separateTrials(modelOf(params), receivers))
        : separately(params, parts.decoder);
    },
  };
}

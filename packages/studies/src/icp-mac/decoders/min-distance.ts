import { Memo } from '@csweep/base';
import {
  atVariance,
  cheapestMethod,
  EnsembleRivalEvents,
  ensembleErrors,
  ensembleUnion,
  eventsOf,
  importanceMethod,
  largestSampledUnion,
  type Method,
  MOST_UNRELAXED,
  mayDeepen,
  PlainTrials,
  sequentialTrials,
  swapSearchCost,
  UnionSampler,
  upperUnion,
} from '@csweep/core/icp-mac';
import type { Rng } from '@csweep/core/numeric';
import type { MacSimulator } from '../metrics';
import { fewestSamples, modelOf } from '../model';
import type { Params } from '../params';
import type { Decoder } from './decoder';
import { drawingCost, ensembleOf, samplesSeen, weighing } from './simulators';

function methodOf(params: Params, sameSize: boolean): Method {
  const { estimator, max_nodes } = params;
  if (estimator === 'plain') return 'plain';
  return (estimator === 'auto' ? cheapestMethod : importanceMethod)(modelOf(params), sameSize, max_nodes);
}

/** With `sameSize`, a wrong estimate always holds a non-cause, so both metrics are the same event. */
function countingErrors(errorsIn: (rng: Rng, trials: number) => number, sameSize: boolean): MacSimulator {
  return {
    batch(rng, trials, record): void {
      const errors = errorsIn(rng, trials);
      record.p_err.count(errors, trials);
      if (sameSize) record.p_false.count(errors, trials);
    },
  };
}

function onFixedDesign(params: Params, sameSize: boolean): MacSimulator {
  const { max_nodes } = params;
  const [model, method] = [modelOf(params), methodOf(params, sameSize)];
  if (method === 'sequential') {
    const weigh = sequentialTrials(model, max_nodes);
    return { batch: (rng, trials, record) => record.p_err.weigh(weigh(rng, trials)) };
  }
  if (method !== 'plain')
    return weighing(new UnionSampler(eventsOf(model, sameSize, max_nodes, method)), sameSize);
  const plain = new PlainTrials(model, sameSize, max_nodes);
  return countingErrors((rng, trials) => plain.errors(rng, trials), sameSize);
}

const ensembleSamplers = new Memo<UnionSampler>(1);

/** Undefined where errors are to be counted, or the design is fixed. */
function ensembleSampler(params: Params, sameSize: boolean): UnionSampler | undefined {
  const { estimator, max_nodes } = params;
  const ensemble = ensembleOf(params);
  if (!ensemble || estimator === 'plain') return undefined;
  const model = modelOf(params);
  const sampler = ensembleSamplers.get(
    [model.channel, model.k, model.noise.least, model.noise.most, sameSize, max_nodes],
    () => new UnionSampler(new EnsembleRivalEvents(model, ensemble, sameSize, max_nodes)),
  );
  return sampler.scale < largestSampledUnion(estimator) ? sampler : undefined;
}

/** The cells of revision 1: those that may weigh their trials in a new way, or whose long searches are relaxed. */
export function isRevised(params: Params): boolean {
  const { design, estimator, m = 0 } = params;
  if (design === 'ensemble') return estimator !== 'plain';
  return m > MOST_UNRELAXED || (estimator !== 'plain' && mayDeepen(m, samplesSeen(params)));
}

export function minDistance(rivals: 'all' | 'same-size'): Decoder {
  const sameSize = rivals === 'same-size';
  return {
    rivals,
    reads: ['max_nodes'],
    skip: ({ k }) => sameSize && k === 'any' && 'min-distance-k needs a fixed k',
    weighs: (params) =>
      params.design === 'ensemble'
        ? ensembleSampler(params, sameSize) !== undefined
        : methodOf(params, sameSize) !== 'plain',
    upperUnion(params: Params, variance = params.sigma2_max ?? params.sigma2): number {
      const [model, ensemble] = [modelOf(params), ensembleOf(params)];
      return ensemble
        ? ensembleUnion(atVariance(model, variance), ensemble, sameSize)
        : upperUnion(model, sameSize, params.max_nodes, variance);
    },
    cost(params: Params): number {
      const { m = 0, estimator } = params;
      // A search doubles with each predictor beyond the samples, and with every few beyond about 24.
      const samples = fewestSamples(params) * (params.pooling === 'pooled' ? params.envs : 1);
      const doublings = Math.max(0, m - samples) + Math.max(0, m - 24) / 6;
      const swaps = sameSize ? 50 * swapSearchCost(m, Number(params.k)) : Infinity;
      // Importance sampling often needs only a few hundred trials, so its chunks are kept short.
      return (
        drawingCost(params) + Math.min(swaps, 6 * m * 2 ** doublings) + (estimator === 'plain' ? 0 : 800)
      );
    },
    simulator(params: Params): MacSimulator {
      const ensemble = ensembleOf(params);
      if (!ensemble) return onFixedDesign(params, sameSize);
      const sampler = ensembleSampler(params, sameSize);
      if (sampler) return weighing(sampler, sameSize);
      return countingErrors(ensembleErrors(modelOf(params), ensemble, sameSize, params.max_nodes), sameSize);
    },
  };
}

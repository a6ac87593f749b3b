import { rowCount } from '@csweep/core/icp';
import {
  type DecoderTrials,
  Ensemble,
  receiversOf,
  type SupportDecoder,
  separateTrials,
  type UnionSampler,
} from '@csweep/core/icp-mac';
import type { MacSimulator } from '../metrics';
import { fewestSamples, gainsOf, modelOf } from '../model';
import { type Params, perEnvironment } from '../params';

export function counting(trials: DecoderTrials): MacSimulator {
  return {
    batch(rng, count, record): void {
      const { errors, falseCauses } = trials(rng, count);
      record.p_err.count(errors, count);
      record.p_false.count(falseCauses, count);
    },
  };
}

/** Without `knowsFalse`, the decoder stops at its first error, and `p_false` is left out. */
export function weighing(sampler: UnionSampler, knowsFalse = true): MacSimulator {
  return {
    batch(rng, count, record): void {
      const { errors, falseCauses } = sampler.weigh(rng, count);
      record.p_err.weigh(errors);
      if (knowsFalse) record.p_false.weigh(falseCauses);
    },
  };
}

/** Nanoseconds to draw one environment's design. */
export function drawingCost({ design, m = 0 }: Params): number {
  return design === 'ensemble' ? 8 * m * m : 0;
}

export function ensembleOf(params: Params): Ensemble | undefined {
  const { design, n, power, envs, pooling } = params;
  if (design !== 'ensemble') return undefined;
  return new Ensemble(
    gainsOf(params),
    perEnvironment(n, envs),
    perEnvironment(power, envs),
    pooling === 'pooled',
  );
}

export function separately(params: Params, create: (rows: number) => SupportDecoder): MacSimulator {
  const model = modelOf(params);
  return counting(separateTrials(model, receiversOf(model, create, ensembleOf(params))));
}

/** The fewest samples that one decode sees. */
export function samplesSeen(params: Params): number {
  return params.pooling === 'pooled'
    ? rowCount(perEnvironment(params.n, params.envs))
    : fewestSamples(params);
}

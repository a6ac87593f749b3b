import type { MacSimulator } from './metrics';
import { minDistanceSimulator } from './min-distance';
import type { Params } from './params';

export interface Decoder {
  /** For a minimum-distance decoder, the supports that it searches. These have two more bounds, and `importance`. */
  rivals?: 'all' | 'same-size';
  /** It reads all environments together whatever `pooling` says, so its bounds are the pooled ones. */
  pools?: boolean;
  /** Why it cannot run with these parameters, if so. */
  skip?(params: Params): string | undefined | false;
  simulator(params: Params): MacSimulator;
}

export const DECODERS: Record<Params['decoder'], Decoder> = {
  'min-distance': {
    rivals: 'all',
    simulator: (params) => minDistanceSimulator(params, false),
  },
  'min-distance-k': {
    rivals: 'same-size',
    skip: ({ k }) => k === 'any' && 'min-distance-k needs a fixed k',
    simulator: (params) => minDistanceSimulator(params, true),
  },
};

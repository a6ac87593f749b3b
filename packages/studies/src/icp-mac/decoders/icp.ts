import { largestTestable, type MomentTest, rowCount } from '@csweep/core/icp';
import { icpTrials } from '@csweep/core/icp-mac';
import { fewestSamples, modelOf } from '../model';
import { type Params, perEnvironment } from '../params';
import type { Decoder } from './decoder';
import { counting, drawingCost, ensembleOf } from './simulators';

/** ICP needs the means of a fixed design, and so its entries. */
const MOST_ICP_ENTRIES = 5e7;

export function icp(test: MomentTest): Decoder {
  return {
    pools: true,
    reads: ['alpha', 'max_nodes'],
    skip(params: Params): string | false {
      const { m = 0, n, envs, design } = params;
      const sizes = perEnvironment(n, envs);
      if (envs < 2) return 'ICP needs at least two environments';
      if (fewestSamples(params) < 2 || m > largestTestable(test, sizes))
        return 'too few samples for ICP to fit all predictors';
      return (
        design !== 'ensemble' &&
        m * rowCount(sizes) > MOST_ICP_ENTRIES &&
        `ICP needs a fixed design of at most ${MOST_ICP_ENTRIES} entries`
      );
    },
    cost(params: Params): number {
      const { m = 0, design } = params;
      // On a small fixed design, ICP takes a chunk's trials through its subsets together.
      if (design !== 'ensemble' && m <= 16) return 500 + 6 * 2 ** Math.min(m, 12);
      return drawingCost(params) + 200 * 2 ** Math.min(m, 16);
    },
    simulator: (params) =>
      counting(
        icpTrials(
          modelOf(params, false),
          { test, alpha: params.alpha, maxNodes: params.max_nodes },
          ensembleOf(params),
        ),
      ),
  };
}

import { ImportanceTrials } from '@csweep/core/icp-mac/importance';
import { PlainTrials } from '@csweep/core/icp-mac/plain';
import { samplingCover, worthwhileCover } from '@csweep/core/icp-mac/union';
import type { UnionCover } from '@csweep/core/icp-mac/union-cover';
import type { MacSimulator } from './metrics';
import { modelOf } from './model';
import type { Params } from './params';

/** What the importance estimator draws from, or undefined if this cell counts its errors. */
export function coverOf(params: Params, sameSize: boolean): UnionCover | undefined {
  const { estimator, max_nodes } = params;
  if (estimator === 'plain') return undefined;
  return (estimator === 'auto' ? worthwhileCover : samplingCover)(modelOf(params), sameSize, max_nodes);
}

/** With `sameSize`, a wrong estimate always holds a non-cause, so both metrics are the same event. */
export function minDistanceSimulator(params: Params, sameSize: boolean): MacSimulator {
  const cover = coverOf(params, sameSize);
  if (cover) {
    const importance = new ImportanceTrials(modelOf(params), sameSize, params.max_nodes, cover);
    return {
      batch(rng, trials, record): void {
        const weights = importance.weigh(rng, trials);
        record.p_err.weigh(weights);
        if (sameSize) record.p_false.weigh(weights);
      },
    };
  }
  const plain = new PlainTrials(modelOf(params), sameSize, params.max_nodes);
  return {
    batch(rng, trials, record): void {
      const errors = plain.errors(rng, trials);
      record.p_err.count(errors, trials);
      if (sameSize) record.p_false.count(errors, trials);
    },
  };
}

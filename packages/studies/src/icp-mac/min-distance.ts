import { PlainTrials } from '@csweep/core/icp-mac/plain';
import type { MacSimulator } from './metrics';
import { modelOf } from './model';
import type { Params } from './params';

/** With `sameSize`, a wrong estimate always holds a non-cause, so both metrics are the same event. */
export function minDistanceSimulator(params: Params, sameSize: boolean): MacSimulator {
  const plain = new PlainTrials(modelOf(params), sameSize, params.max_nodes);
  return {
    batch(rng, trials, record): void {
      const errors = plain.errors(rng, trials);
      record.p_err.count(errors, trials);
      if (sameSize) record.p_false.count(errors, trials);
    },
  };
}

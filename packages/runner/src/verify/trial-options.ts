import { InputError } from '@csweep/base';
import { resultsAt, type SweepRecord } from '@csweep/store';
import { keepsValues } from '@csweep/sweep';
import type { Run } from '../options';
import { withRerun } from './rerun';

/** Refuses a sweep whose study cannot pair or keep its trials, going by its first and last cells if they are new. */
export async function checkTrialOptions(run: Run, sweep: SweepRecord): Promise<void> {
  if (sweep.cells === 0) return;
  const cells = resultsAt(run.db, sweep, new Set([1, sweep.cells])).filter(
    ({ rule, trials }) => keepsValues(rule) && trials === 0,
  );
  if (cells.length === 0) return;
  const results = await withRerun(run, (rerun) =>
    rerun(cells.map(({ key, params, rule }) => ({ key, params, rule, to: 0, probe: true }))),
  );
  const fault = results.find((result) => result?.fault?.unsupported)?.fault;
  if (fault) throw new InputError(fault.message);
}

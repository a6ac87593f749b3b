import type { ItemResult } from '@csweep/pool';
import { resultsAt, type SweepRecord } from '@csweep/store';
import { type OpenCell, trialCap } from '@csweep/sweep';
import type { Run } from '../options';
import { type Rerun, withRerun } from './rerun';

const SECONDS_PER_PASS = 0.03;
const MOST_TRIALS = 1024;
/** After a short run, how much longer the test may take. */
const GRACE_MS = 700;

/** Runs a cell's first trials three times: twice on one simulator, which shows carried state, and then on a new one. */
export async function isReproducible(
  rerun: Rerun,
  { key, params, rule }: Pick<OpenCell, 'key' | 'params' | 'rule'>,
): Promise<boolean> {
  const pass = async (fresh?: true): Promise<NonNullable<ItemResult['chunks']>> => {
    const item = { key, params, rule, to: Math.min(trialCap(rule), MOST_TRIALS), fresh };
    return (await rerun([item], SECONDS_PER_PASS))[0]?.chunks ?? [];
  };
  const first = await pass(true);
  const repeats = (chunks: typeof first): boolean =>
    chunks.slice(0, first.length).every((chunk, i) => JSON.stringify(chunk) === JSON.stringify(first[i]));
  return first.length === 0 || (repeats(await pass()) && repeats(await pass(true)));
}

/** Tests a user's study beside its first run, and tells the user if it fails. Returns the function that ends the test. */
export function startReproducibilityTest(run: Run, sweep: SweepRecord): () => Promise<void> {
  const { db, study, settings } = run;
  const over = new AbortController();
  const signal = AbortSignal.any([settings.signal, over.signal]);
  const cells = resultsAt(db, sweep, new Set([1, sweep.cells]));
  const message =
    `Study ${study.shape.name} is not reproducible: the same trials gave different results twice. It still runs, but a resumed ` +
    'sweep will not equal a fresh one. Draw only from `rng`, not from a generator of its own or the clock, and carry no state between trials.';
  const test = withRerun({ ...run, settings: { ...settings, signal } }, async (rerun) => {
    for (const cell of cells)
      if (!(await isReproducible(rerun, cell))) return settings.emit({ type: 'notice', message });
    // A worker that cannot start or is cut short has shown nothing. The run reports its own faults.
  }).catch(() => {});
  return async () => {
    const timer = setTimeout(() => over.abort(), GRACE_MS);
    await test;
    clearTimeout(timer);
  };
}

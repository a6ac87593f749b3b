import { OperationError } from '@csweep/base';
import { Meter } from '@csweep/pool';
import {
  beginLongWork,
  type Changes,
  cappedCells,
  errorsOf,
  fingerprintHash,
  fingerprintsOf,
  type RunOutcome,
  refreshViewsOf,
  registerFingerprint,
  reopenFailed,
  requireInPlace,
  SweepLedger,
  type SweepRecord,
  startRun,
  storedFile,
  totalsOf,
  updateRun,
} from '@csweep/store';
import { computeCells } from './compute-cells';
import type { Run, RunResult } from './options';
import { startReproducibilityTest } from './verify/reproducible';

/** How long a commit waits for a reader, which can block it only on a network file system. */
const COMMIT_WAIT_MS = 250;
const LAST_COMMIT_WAIT_MS = 60_000;

/** Runs what a stored sweep is missing, and keeps the run's record. */
export async function runStoredSweep(run: Run, sweep: SweepRecord, changes?: Changes): Promise<RunResult> {
  const { db, study, settings } = run;
  beginLongWork(db);
  const fingerprint = fingerprintHash(study.fingerprint);
  const isNewCode =
    study.fingerprint.source !== undefined &&
    ![...fingerprintsOf(db, sweep.studyId).values()].some(
      ({ source }) => source === study.fingerprint.source,
    );
  registerFingerprint(db, sweep.studyId, study.fingerprint);
  if (settings.retryFailed) reopenFailed(db, sweep, fingerprint);
  const totals = totalsOf(db, sweep);
  const runId = startRun(db, sweep.name, settings.command);
  settings.emit({ type: 'start', sweep: sweep.name, totals, skipped: sweep.skipped, changes });
  const ledger = new SweepLedger(db, sweep, totals, fingerprint);
  const endTest = isNewCode ? startReproducibilityTest(run, sweep) : undefined;
  const { end, progress } = await computeCells(
    {
      study,
      ledger,
      meter: new Meter({ cells: totals.cells, done: totals.done, failed: totals.failed }),
      proven: totals.done + totals.partial > 0,
      readFile: (hash) => storedFile(db, hash),
      onTick(progress) {
        if (!ledger.commit(COMMIT_WAIT_MS, () => updateRun(db, runId, progress))) return;
        requireInPlace(db);
        settings.emit({ type: 'progress', progress });
      },
    },
    settings,
  ).finally(endTest);
  const { cells, done, failed, trials, seconds } = progress;
  const finished = failed > 0 ? 'failed' : 'complete';
  const outcome: RunOutcome =
    end === 'finished' ? finished : end === 'stopped' ? settings.stopOutcome() : end;
  const finish = (): void => {
    updateRun(db, runId, progress, outcome);
    if (totals.pending + totals.partial > 0) refreshViewsOf(db, sweep);
  };
  if (!ledger.commit(LAST_COMMIT_WAIT_MS, finish)) {
    throw new OperationError(
      `a reader keeps ${settings.db} locked, so the latest work is unsaved. Close it and resume.`,
    );
  }
  const [capped, errors] = [cappedCells(db, sweep), errorsOf(db, sweep).trials];
  return {
    sweep: sweep.name,
    db: settings.db,
    outcome,
    cells,
    done,
    failed,
    capped,
    errors,
    trials,
    seconds,
  };
}

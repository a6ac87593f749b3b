// A run has three steps: open the study, lay the sweep out in the database, and run the cells that are unfinished.
import { messageOf, untilAborted } from '@csweep/base';
import {
  chooseSweep,
  findSweep,
  fingerprintHash,
  queuedSweeps,
  RescuedDatabase,
  type SweepRequest,
  sweepNames,
  withWriter,
} from '@csweep/store';
import {
  type ExtraPoint,
  gridSize,
  overrideStop,
  type StopOptions,
  type SweepDefinition,
} from '@csweep/sweep';
import { layOutSweep, reuseLayout } from './layout/lay-out';
import { openSweep } from './open-sweep';
import { type Run, type RunOptions, type RunResult, type RunSettings, withSettings } from './options';
import { runStoredSweep } from './run-stored';
import { folderOf, movedPath, movedSpec } from './study/moved-path';
import { asStored, storedStudy, studyOf } from './study/stored';
import type { SweepOverrides } from './sweep-file';

export interface ResumeOptions extends RunOptions {
  /** May be left out when the database holds one. */
  sweep?: string;
  /** Laid over the sweep's stop rule. */
  stop?: StopOptions;
}

/** What a run has found out so far, for its result if it stops early. */
type Known = Pick<RunResult, 'sweep' | 'cells'>;

const NO_WORK = { done: 0, failed: 0, capped: 0, errors: 0, trials: 0, seconds: 0 };

function continueSweep(
  options: ResumeOptions & { points?: readonly ExtraPoint[] },
  settings: RunSettings,
  known: Known,
): Promise<RunResult> {
  const { sweep, points = [], stop = {} } = options;
  return withWriter(settings.db, { create: false }, async (db) => {
    const name = chooseSweep(sweepNames(db), sweep);
    const queued = queuedSweeps(db).find(({ spec }) => spec.name === name);
    const stored = queued ? undefined : findSweep(db, name);
    const { spec, shard, files, origin } = stored ?? (queued as SweepRequest);
    const request: SweepRequest = {
      spec: {
        ...movedSpec(spec, origin, settings.db),
        stop: overrideStop(spec.stop, stop),
        extra: [...spec.extra, ...points],
        ...(origin === undefined && { hasFormat1Defaults: true }),
      },
      shard: settings.shard ?? shard,
      files: typeof files === 'string' ? movedPath(files, origin, settings.db) : files,
      origin: folderOf(settings.db),
    };
    Object.assign(known, { sweep: name, cells: stored?.cells ?? gridSize(spec.grid) });
    const opening = stored ? storedStudy(db, settings.db, stored) : studyOf(request.spec);
    const study = asStored(db, await untilAborted(opening, settings.signal));
    // Other code may skip or revise other cells.
    const isCurrent = stored?.fingerprint === fingerprintHash(study.fingerprint);
    const run = { db, study, settings };
    if (!isCurrent || points.length > 0 || Object.keys(stop).length > 0) return layOutAndRun(run, request);
    return runStoredSweep(run, await reuseLayout(run, { ...stored, shard: request.shard }));
  });
}

/** The night's work goes on in the copy. It ends as a fault all the same, since it is not in the file that was named. */
async function continueInCopy(rescued: RescuedDatabase, settings: RunSettings, known: Known): Promise<never> {
  settings.emit({
    type: 'notice',
    message: `${settings.db} has been taken away. The run goes on in ${rescued.copy}.`,
  });
  const inCopy = { ...settings, db: rescued.copy, retryFailed: false };
  await continueSweep({ sweep: known.sweep }, inCopy, known).catch((error: unknown) => {
    if (error instanceof RescuedDatabase) return continueInCopy(error, inCopy, known);
    if (error !== settings.signal.reason) settings.emit({ type: 'notice', message: messageOf(error) });
    return undefined;
  });
  throw rescued;
}

/** Runs `work`. A stop before any cell has run, as while the study loads or is laid out, is an outcome like any other. */
function withRun(
  options: RunOptions,
  work: (settings: RunSettings, known: Known) => Promise<RunResult>,
): Promise<RunResult> {
  return withSettings(options, (settings) => {
    const known = { sweep: '', cells: 0 };
    return work(settings, known).catch((error: unknown) => {
      if (error instanceof RescuedDatabase) return continueInCopy(error, settings, known);
      if (!settings.signal.aborted || error !== settings.signal.reason) throw error;
      return { ...known, db: settings.db, outcome: settings.stopOutcome(), ...NO_WORK };
    });
  });
}

async function layOutAndRun(run: Run, request: SweepRequest, place?: string): Promise<RunResult> {
  const { sweep, changes } = await layOutSweep(run, request, place);
  return runStoredSweep(run, sweep, changes);
}

/** Runs what a sweep is missing. `sweep` is a sweep file's path, or what such a file would hold. */
export function runSweep(
  sweep: string | SweepDefinition,
  options: RunOptions & SweepOverrides = {},
): Promise<RunResult> {
  return withRun(options, async (settings, known) => {
    const opening = openSweep(sweep, options, ({ name, grid }) =>
      Object.assign(known, { sweep: name, cells: gridSize(grid) }),
    );
    const { spec, folder, place, study } = await untilAborted(opening, settings.signal);
    const request = { spec, shard: settings.shard, files: folder, origin: folderOf(settings.db) };
    return withWriter(settings.db, { create: true }, (db) =>
      layOutAndRun({ db, study: asStored(db, study), settings }, request, place),
    );
  });
}

/** Continues a sweep from its database alone, and its study's file if it has one. */
export function resumeSweep(options: ResumeOptions = {}): Promise<RunResult> {
  return extendSweep({ ...options, points: [] });
}

/** Adds cells outside a stored sweep's grid, and runs what the sweep is missing. */
export function extendSweep(options: ResumeOptions & { points: readonly ExtraPoint[] }): Promise<RunResult> {
  return withRun(options, (settings, known) => continueSweep(options, settings, known));
}

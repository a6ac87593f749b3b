import { grouped, InputError, placed } from '@csweep/base';
import {
  beginLongWork,
  type Changes,
  type Database,
  findStudy,
  fingerprintHash,
  fingerprintsOf,
  listSweeps,
  queuedSweeps,
  queueSweep,
  SweepBuilder,
  type SweepRecord,
  type SweepRequest,
  setShard,
  storedTexts,
  unqueueSweep,
} from '@csweep/store';
import { gridSize, hashOfText, type InputFiles, type SweepSpec } from '@csweep/sweep';
import type { Run } from '../options';
import type { OpenStudy } from '../study/open';
import { checkStoredTrials } from '../verify/check-stored';
import { checkTrialOptions } from '../verify/trial-options';
import { cellsOfSweep } from './cells-of-sweep';
import { inputsFrom } from './expand';

/** Laying out more cells than this takes long enough to be interrupted, and to be worth avoiding. */
const LARGE_GRID = 20_000;

interface LaidOut {
  sweep: SweepRecord;
  /** Given when it replaced a sweep of its name. */
  changes?: Changes;
}

const sameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The stored sweep, if the grid is large and laying it out again would give the same. */
export function laidOutAlready(
  db: Database,
  written: SweepSpec,
  study: OpenStudy,
  inputs: InputFiles,
): SweepRecord | undefined {
  const previous = listSweeps(db).find(({ name }) => name === written.name);
  if (!previous || gridSize(written.grid) <= LARGE_GRID) return undefined;
  const isUnchanged = ([path, hash]: [string, string]): boolean => hashOfText(inputs.text(path)) === hash;
  const isSame =
    sameJson(written, previous.spec) &&
    findStudy(db, study.shape)?.id === previous.studyId &&
    previous.fingerprint === fingerprintHash(study.fingerprint) &&
    Object.entries(previous.files).every(isUnchanged);
  return isSame ? previous : undefined;
}

/** Goes on with a sweep's stored cells, which this very fingerprint laid out. */
export async function reuseLayout(run: Run, sweep: SweepRecord): Promise<SweepRecord> {
  // Another sweep or a merge may have brought trials from elsewhere into its cells.
  if (fingerprintsOf(run.db, sweep.studyId).size > 1) await checkStoredTrials(run, sweep);
  setShard(run.db, sweep);
  return sweep;
}

async function writeCells(run: Run, request: SweepRequest): Promise<LaidOut> {
  const { db, study } = run;
  const { signal, emit } = run.settings;
  const { spec, shard, origin } = request;
  const previous = listSweeps(db).find(({ name }) => name === request.spec.name);
  const files = typeof request.files === 'string' ? request.files : storedTexts(db, request.files);
  const cells = cellsOfSweep(spec, study, files, signal);
  const stored = laidOutAlready(db, spec, study, inputsFrom(files));
  if (stored) {
    const sweep = await reuseLayout(run, { ...stored, shard });
    unqueueSweep(db, spec.name);
    return { sweep };
  }
  const size = gridSize(spec.grid);
  if (size > LARGE_GRID) {
    queueSweep(db, request);
    beginLongWork(db);
    emit({ type: 'notice', message: `Laying out ${grouped(size)} cells.` });
  }
  const builder = new SweepBuilder(db, spec, study.shape, cells.columns);
  const { layout, texts } = await cells.each((cell) => builder.add(cell));
  const fingerprint = fingerprintHash(study.fingerprint);
  const { sweep, changes } = builder.finish(layout, texts, { shard, fingerprint, origin });
  await checkTrialOptions(run, sweep);
  await checkStoredTrials(run, sweep);
  db.exec('COMMIT');
  if (previous?.study.name === study.shape.name && previous.study.version !== study.shape.version) {
    const versions = `version ${previous.study.version} to ${study.shape.version}`;
    const message = `Study ${study.shape.name} has changed (${versions}), so its cells are new. The old results stay cached.`;
    emit({ type: 'notice', message });
  }
  return { sweep, changes: previous && changes };
}

/**
 * Stores a sweep's cells, in place of any sweep of its name. Bad input leaves the database as it was.
 * If the run is stopped meanwhile, the request is queued for `resume`.
 */
export async function layOutSweep(run: Run, request: SweepRequest, place?: string): Promise<LaidOut> {
  const { db, settings } = run;
  const { name } = request.spec;
  const earlier = queuedSweeps(db).find(({ spec }) => spec.name === name);
  return writeCells(run, request).catch((error: unknown) => {
    if (db.inTransaction) db.exec('ROLLBACK');
    // A queued request that proves bad must not hide the sweep that it was to replace.
    const isHindrance = sameJson(earlier, request) && listSweeps(db).some((sweep) => sweep.name === name);
    if (error instanceof InputError) {
      if (earlier && !isHindrance) queueSweep(db, earlier);
      else unqueueSweep(db, name);
    } else if (settings.signal.aborted) queueSweep(db, request);
    throw placed(place, error);
  });
}

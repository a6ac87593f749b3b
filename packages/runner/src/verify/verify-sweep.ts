import { type Duration, InputError, parseDuration } from '@csweep/base';
import {
  cellsOf,
  type Database,
  DEFAULT_DATABASE,
  findStudy,
  findSweep,
  openReader,
  type StoredResult,
  sampleResults,
  storedFile,
} from '@csweep/store';
import { type Point, paramBinder, revisionOf, storedInputs } from '@csweep/sweep';
import { withSettings } from '../options';
import { movedSpec } from '../study/moved-path';
import type { OpenStudy } from '../study/open';
import { studyOf } from '../study/stored';
import { withRerun } from './rerun';
import { rerunPrefixes, rerunSample } from './rerun-sample';

const DEFAULT_TIME = '10s';

export interface VerifyOptions {
  db?: string;
  sweep?: string;
  /** An SQL condition on the cells to sample from. */
  where?: string;
  /** About how long to spend on trials; by default 10 s. */
  time?: Duration;
  signal?: AbortSignal;
}

export interface Verification {
  sweep: string;
  /** Each sampled cell's axes, how many of its trials were rerun, and whether they gave the stored bits. */
  cells: { params: Point; trials: number; matches: boolean; failure: string | null }[];
  /** Sampled cells that were left out, because the study has revised them since. */
  revised: number;
}

/** Tells whether the study has revised a stored cell, whose trials then cannot be expected to match. */
export function revisionTest(db: Database, { study }: OpenStudy): (stored: StoredResult) => boolean {
  const bind = paramBinder(
    study,
    storedInputs((hash) => storedFile(db, hash)),
  );
  return ({ params, revision }) =>
    study.revision !== undefined && revisionOf(study, bind(JSON.parse(params)).params) !== revision;
}

/** Reruns a sample of a sweep's stored trials with the study as it is now, and compares the bits. Writes nothing. */
export function verifySweep(options: VerifyOptions = {}): Promise<Verification> {
  const { db: path = DEFAULT_DATABASE, signal } = options;
  return withSettings({ db: path, signal }, async (settings) => {
    const seconds = parseDuration('the time', options.time ?? DEFAULT_TIME);
    const db = openReader(path);
    try {
      db.exec('BEGIN');
      const sweep = findSweep(db, options.sweep);
      const study = await studyOf(movedSpec(sweep.spec, sweep.origin, path));
      // Refuses a study whose metrics are no longer those of the stored tallies.
      findStudy(db, { ...study.shape, name: sweep.study.name, version: sweep.study.version });
      const drawn = sampleResults(db, sweep, cellsOf(db, sweep, options.where).source([]));
      if (drawn.length === 0)
        throw new InputError(
          `sweep "${sweep.name}" has no stored trials to verify${options.where ? ' in those cells' : ''}.`,
        );
      const isRevised = revisionTest(db, study);
      const sample = drawn.filter((stored) => !isRevised(stored));
      const comparisons = await withRerun({ db, study, settings }, async (rerun) => {
        const made = sample.length > 0 ? await rerunSample(study.shape, rerun, sample, seconds) : [];
        if (made.length === 0 || made.some(({ matches }) => matches !== undefined)) return made;
        const [{ stored }] = made;
        return rerunPrefixes(study.shape, rerun, [{ stored, trials: stored.trials }]);
      });
      const cells = comparisons.flatMap(({ stored, rerun, matches }) =>
        matches === undefined
          ? []
          : { params: stored.point, trials: rerun.next, matches, failure: rerun.fault?.message ?? null },
      );
      return { sweep: sweep.name, cells, revised: drawn.length - sample.length };
    } finally {
      db.close();
    }
  });
}

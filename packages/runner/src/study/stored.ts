import { InputError } from '@csweep/base';
import { type Database, findStudy, fingerprintsOf, listStudies, type SweepRecord } from '@csweep/store';
import type { SweepSpec } from '@csweep/sweep';
import { withDataFiles } from './data-files';
import { openModules } from './modules';
import { movedSpec } from './moved-path';
import { type OpenStudy, openStudy } from './open';

/**
 * The study under the version by which the database knows its code. That differs from its own only for a study
 * without a `version` in a database of format 1, which hashed the text with its comments.
 */
export function asStored(db: Database, open: OpenStudy): OpenStudy {
  const { study, shape, source, fingerprint } = open;
  if (study.version !== undefined || !('textHash' in source) || findStudy(db, shape) !== undefined)
    return open;
  const stored = listStudies(db).find(({ id, shape: { name, version } }) => {
    if (name !== shape.name || !version.startsWith('source-')) return false;
    const sources = [...fingerprintsOf(db, id).values()].map((known) => known.source);
    return version === `source-${source.textHash}` || sources.includes(fingerprint.source);
  });
  return stored ? { ...open, shape: { ...shape, version: stored.shape.version } } : open;
}

export async function studyOf(spec: SweepSpec): Promise<OpenStudy> {
  return openModules(withDataFiles(await openStudy(spec.study), spec), spec.modules);
}

/** The code that a stored sweep ran, or an edit of it that kept the version. */
export async function storedStudy(db: Database, path: string, sweep: SweepRecord): Promise<OpenStudy> {
  const study = asStored(db, await studyOf(movedSpec(sweep.spec, sweep.origin, path)));
  if (findStudy(db, study.shape)?.id === sweep.studyId) return study;
  throw new InputError(
    `study ${sweep.study.name} has changed since sweep "${sweep.name}" ran (version ${sweep.study.version}, ` +
      `now ${study.shape.version}). Restore its code to go on, or \`csweep run\` the sweep to start its cells anew.`,
  );
}

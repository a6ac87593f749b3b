import { canonicalJson, hashOfText } from '@csweep/sweep';
import { inShard, rowSource, type SweepRecord } from './catalog';
import type { Database } from './database';
import { storedJson } from './faults';
import { resultsTable } from './schema';
import { allRows } from './statements';

/** All that computed some trials. While it stays the same, so do they. */
export interface Fingerprint {
  release: string;
  node: string;
  /** A hash of a user's code, without its comments and formatting. */
  source?: string;
  /** A hash of the state of the packages that it imports, and of the files that a script in another language names. */
  packages?: string;
}

/** Stands for whatever computed the results of format 1, which have no fingerprint. */
export const UNKNOWN_FINGERPRINT: Fingerprint = { release: '0.1.0', node: 'unknown' };

export const fingerprintHash = (fingerprint: Fingerprint): string =>
  hashOfText(canonicalJson(fingerprint)).slice(0, 12);

/** By hash, all that have run this version of a study. */
export function fingerprintsOf(db: Database, studyId: number): Map<string, Fingerprint> {
  const rows = allRows<[string, string]>(db, 'SELECT hash, parts FROM fingerprints WHERE study = ?', studyId);
  return new Map(rows.map(([hash, parts]) => [hash, storedJson(db, 'a fingerprint', parts)]));
}

export function registerFingerprint(db: Database, studyId: number, fingerprint: Fingerprint): void {
  const insert = db.prepare('INSERT OR IGNORE INTO fingerprints VALUES (?, ?, ?)');
  insert.run(studyId, fingerprintHash(fingerprint), JSON.stringify(fingerprint));
}

/** An SQL condition on `rowSource`: the run would reuse or extend trials that another fingerprint computed. */
export function isUnchecked(sweep: SweepRecord, fingerprint: Fingerprint): string {
  return `trials > 0 AND state != 'failed' AND _fingerprint IS NOT '${fingerprintHash(fingerprint)}' AND ${inShard(sweep)}`;
}

/** Notes that this fingerprint reproduces the sweep's stored trials, so that they are not checked again. */
export function markChecked(db: Database, sweep: SweepRecord, fingerprint: Fingerprint): void {
  db.prepare(
    `UPDATE ${resultsTable(sweep.studyId)} SET _fingerprint = ?
     WHERE _id IN (SELECT _result FROM ${rowSource(sweep)} WHERE ${isUnchecked(sweep, fingerprint)})`,
  ).run(fingerprintHash(fingerprint));
}

import { InputError } from '@csweep/base';
import {
  canonicalJson,
  hashOfText,
  metricIdentity,
  quoteName,
  type StopRule,
  type StudyShape,
} from '@csweep/sweep';
import type { SweepRecord } from './catalog';
import type { Database } from './database';
import { storedJson } from './faults';
import { createResultsTable, resultsTable } from './schema';
import { allRows, firstValue } from './statements';

export interface StoredStudy {
  id: number;
  shape: StudyShape;
}

export function listStudies(db: Database): StoredStudy[] {
  const rows = allRows<[number, string]>(db, 'SELECT id, shape FROM studies ORDER BY id');
  return rows.map(([id, shape]) => ({ id, shape: storedJson(db, 'a study', shape) }));
}

/** What has changed in a study such that its stored results would now mean something else. */
function breakingChange(stored: StudyShape, study: StudyShape): string | undefined {
  const metrics = (shape: StudyShape): string => canonicalJson(shape.metrics.map(metricIdentity));
  if (metrics(stored) !== metrics(study)) return 'its metrics';
  for (const before of stored.params) {
    const now = study.params.find(({ name }) => name === before.name);
    if (now && canonicalJson(now.default) !== canonicalJson(before.default)) {
      return `the default of ${before.name}`;
    }
  }
  return undefined;
}

function changedUnderOneVersion({ name, version }: StudyShape, change: string): InputError {
  return new InputError(
    `study ${name} has changed ${change} since the database stored version ${version}. Raise its version.`,
  );
}

/** This version of a study as the database knows it, if it does. */
export function findStudy(db: Database, study: StudyShape): StoredStudy | undefined {
  const stored = listStudies(db).find(
    ({ shape }) => shape.name === study.name && shape.version === study.version,
  );
  const change = stored && breakingChange(stored.shape, study);
  if (!change) return stored;
  throw changedUnderOneVersion(study, change);
}

/** The exact values of `study` that `other` lacks. */
export function exactBeyond(study: StudyShape, other: StudyShape): StudyShape['exact'] {
  return study.exact.filter(({ name }) => other.exact.every((exact) => exact.name !== name));
}

/** A study may gain exact values under one version. Stored results get them when their sweep next runs. */
export function registerStudy(db: Database, study: StudyShape): number {
  const shape = JSON.stringify(study);
  const stored = findStudy(db, study);
  if (stored) {
    const [lost] = exactBeyond(stored.shape, study);
    if (lost) throw changedUnderOneVersion(study, `its exact values (${lost.name} is gone)`);
    for (const { name } of exactBeyond(study, stored.shape))
      db.exec(`ALTER TABLE ${resultsTable(stored.id)} ADD COLUMN ${quoteName(name)}`);
    db.prepare('UPDATE studies SET shape = ? WHERE id = ? AND shape != ?').run(shape, stored.id, shape);
    return stored.id;
  }
  const insert = db.prepare('INSERT INTO studies (name, version, shape) VALUES (?, ?, ?)');
  const id = Number(insert.run(study.name, study.version, shape).lastInsertRowid);
  createResultsTable(db, id, study);
  return id;
}

export function listRules(db: Database): Map<number, StopRule> {
  const rows = allRows<[number, string]>(db, 'SELECT id, rule FROM stop_rules');
  return new Map(rows.map(([id, rule]) => [id, storedJson(db, 'a stop rule', rule)]));
}

export function findRule(db: Database, rule: StopRule): number | undefined {
  return firstValue(db, 'SELECT id FROM stop_rules WHERE rule = ?', canonicalJson(rule));
}

export function registerRule(db: Database, rule: StopRule): number {
  const insert = db.prepare('INSERT INTO stop_rules (rule) VALUES (?)');
  return findRule(db, rule) ?? Number(insert.run(canonicalJson(rule)).lastInsertRowid);
}

export function storeFile(db: Database, text: string): string {
  const hash = hashOfText(text);
  db.prepare('INSERT OR IGNORE INTO files VALUES (?, ?)').run(hash, text);
  return hash;
}

export function storedFile(db: Database, hash: string): string {
  return firstValue(db, 'SELECT content FROM files WHERE hash = ?', hash) as string;
}

/** The texts of a sweep's input files, by path. */
export function storedTexts(db: Database, files: SweepRecord['files']): Map<string, string> {
  return new Map(Object.entries(files).map(([path, hash]) => [path, storedFile(db, hash)]));
}

export function nextSweepId(db: Database): number {
  return 1 + (firstValue<number>(db, "SELECT max(seq) FROM sqlite_sequence WHERE name = 'sweeps'") ?? 0);
}

export function insertSweep(db: Database, sweep: SweepRecord): void {
  const { id, name, studyId, spec, files, shard, columns, cells, repeats, skipped, fingerprint, origin } =
    sweep;
  const texts = [spec, files, { columns, cells, repeats, skipped, fingerprint, origin }].map((value) =>
    JSON.stringify(value),
  );
  db.prepare('INSERT INTO sweeps VALUES (?, ?, ?, ?, ?, ?, ?)').run(
    id,
    name,
    studyId,
    ...texts,
    shard && JSON.stringify(shard),
  );
}

export function setShard(db: Database, { id, shard }: Pick<SweepRecord, 'id' | 'shard'>): void {
  const update = db.prepare('UPDATE sweeps SET shard = @shard WHERE id = @id AND shard IS NOT @shard');
  update.run({ id, shard: shard && JSON.stringify(shard) });
}

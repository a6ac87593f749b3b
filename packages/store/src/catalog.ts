import { InputError, suggest } from '@csweep/base';
import {
  type ExactValue,
  fromSqlValue,
  type Layout,
  type Point,
  quoteName,
  resultColumns,
  type Shard,
  type StudyShape,
  type SweepSpec,
  shardCondition,
} from '@csweep/sweep';
import type { Database } from './database';
import { storedJson } from './faults';
import { cellsTable, resultsTable } from './schema';

/** A stored sweep: enough to read, draw and resume it. */
export interface SweepRecord extends Layout {
  id: number;
  name: string;
  spec: SweepSpec;
  studyId: number;
  study: StudyShape;
  /** The hash in `files` of each input file, by its path as the sweep writes it. */
  files: Record<string, string>;
  shard: Shard | null;
  /** The hash of the fingerprint that laid it out. Format 1 kept neither this nor `origin`. */
  fingerprint?: string;
  /** The database's folder at that time. */
  origin?: string;
}

interface SweepRow extends Record<'name' | 'spec' | 'shape' | 'files' | 'layout', string> {
  id: number;
  study: number;
  shard: string | null;
}

export function listSweeps(db: Database): SweepRecord[] {
  const sql = 'SELECT sweeps.*, shape FROM sweeps JOIN studies ON studies.id = study ORDER BY sweeps.id';
  return db
    .prepare<[], SweepRow>(sql)
    .all()
    .map((row) => ({
      id: row.id,
      name: row.name,
      spec: storedJson(db, 'a sweep', row.spec),
      studyId: row.study,
      study: storedJson(db, 'a sweep', row.shape),
      files: storedJson(db, 'a sweep', row.files),
      shard: storedJson(db, 'a sweep', row.shard ?? 'null'),
      ...(storedJson(db, 'a sweep', row.layout) as Layout),
    }));
}

/** The name that the user means; it may be left out when there is only one. */
export function chooseSweep(names: readonly string[], name: string | undefined): string {
  if (names.length === 0)
    throw new InputError('the database holds no sweep yet. Start one with `csweep run FILE`.');
  if (name === undefined && names.length === 1) return names[0];
  if (name === undefined)
    throw new InputError(`the database holds several sweeps. Name one: ${names.join(', ')}.`);
  if (names.includes(name)) return name;
  throw new InputError(`the database has no sweep "${name}". ${suggest(name, names)}`);
}

export function findSweep(db: Database, name?: string): SweepRecord {
  const sweeps = listSweeps(db);
  const names = sweeps.map((sweep) => sweep.name);
  return sweeps[names.indexOf(chooseSweep(names, name))];
}

/**
 * A FROM clause with one row per cell and every name in `rowColumns`; `_position` is the grid order.
 * A left join keeps that order, and SQLite leaves it out when a query reads only parameters.
 */
export function rowSource(sweep: Pick<SweepRecord, 'id' | 'studyId'>): string {
  return `${cellsTable(sweep.id)} LEFT JOIN ${resultsTable(sweep.studyId)} ON _id = _result`;
}

export function rowColumns(sweep: SweepRecord): string[] {
  return [...sweep.columns.map(({ name }) => name), ...resultColumns(sweep.study)];
}

/** An SQL condition on `rowSource` that holds for the cells of the sweep's own shard. */
export function inShard({ shard }: Pick<SweepRecord, 'shard'>): string {
  return shardCondition(shard, '_lot');
}

/** The SQL for a sweep's axes, and the point that their values make. */
export function axesSql(sweep: SweepRecord): [columns: string[], pointOf: (values: ExactValue[]) => Point] {
  const axes = sweep.columns.filter(({ role }) => role === 'axis');
  return [
    axes.map(({ name }) => quoteName(name)),
    (values) => Object.fromEntries(axes.map((axis, i) => [axis.name, fromSqlValue(axis, values[i])])),
  ];
}

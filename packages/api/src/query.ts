import { axesOf, checkNames, checkOver, describingColumns, type Names } from '@csweep/analysis/outline';
import { averageOver } from '@csweep/analysis/over';
import { asArrays, type ColumnType, type Row, toRow } from '@csweep/analysis/rows';
import { InputError } from '@csweep/core/errors';
import { findSweep, type SweepRecord } from '@csweep/store/catalog';
import type { Database } from '@csweep/store/database';
import { cellsOf, type Relation, relationOf, select, storedTypes } from '@csweep/store/query';
import { groupsOf, summaryColumns } from '@csweep/store/query-groups';
import { fromSqlValue } from '@csweep/sweep/layout';
import { metricColumns } from '@csweep/sweep/study-shape';
import { type Cursor, openCursor, type Reading, rowsOf } from './cursor';

/** Which cells to read. */
export interface CellOptions {
  /** By default `results.db`. */
  db?: string;
  /** May be left out when the database holds one sweep. */
  sweep?: string;
  /** An SQL condition on a cell's columns. */
  where?: string;
  /** An axis whose values are random replicates, such as `design_seed`. */
  over?: string;
}

export interface QueryOptions extends CellOptions {
  columns?: Names;
  groupBy?: Names;
  /** As in SQL: `p_err desc, m`. */
  orderBy?: string;
  limit?: number;
}

/** A relation and the columns that it shows by default. */
type View = [relation: Relation, shown: string[]];

function replicatesOf(db: Database, sweep: SweepRecord, cells: Relation, over: string, by?: string[]): View {
  if (by?.includes(over)) throw new InputError(`${over} is in both --group-by and --over. Remove one.`);
  const keys = by ?? axesOf(sweep, over);
  const derived = sweep.columns.filter(({ role }) => role === 'derived' && !by).map(({ name }) => name);
  const shown = [...new Set([...keys, ...derived, ...summaryColumns(sweep)])];
  const replicates = by ? groupsOf(sweep, cells, [...by, over]) : cells;
  const columns = replicates.columns.filter((name) => shown.includes(name) || name === 'state');
  const rows = Array.from(select(db, replicates, { columns }).iterate(), (values) => toRow(columns, values));
  return [
    relationOf(db, shown, [...asArrays({ columns: shown, rows: averageOver(sweep, rows, keys) })]),
    shown,
  ];
}

function viewOf(db: Database, sweep: SweepRecord, { where, groupBy, over }: QueryOptions): View {
  const cells = cellsOf(db, sweep, where);
  const keys = groupBy?.length ? checkNames('--group-by', groupBy, cells.columns, 'a column') : undefined;
  if (over !== undefined) return replicatesOf(db, sweep, cells, checkOver(sweep, over), keys);
  if (!keys) return [cells, cells.columns];
  return [groupsOf(sweep, cells, keys), [...new Set([...keys, ...summaryColumns(sweep)])]];
}

function cellTypes(db: Database, sweep: SweepRecord, columns: readonly string[]): ColumnType[] {
  const types = new Map<string, ColumnType>([
    ['trials', 'integer'],
    ['seconds', 'number'],
  ]);
  for (const name of sweep.study.metrics.flatMap(metricColumns)) types.set(name, 'number');
  const open = [...sweep.columns, ...sweep.study.exact].filter(({ name }) => columns.includes(name));
  const names = open.map(({ name }) => name);
  for (const [i, stored] of storedTypes(db, cellsOf(db, sweep), names).entries()) {
    const column = open[i];
    if (stored === 'text') continue;
    const whole = 'encoding' in column && column.encoding === 'boolean' ? 'boolean' : 'integer';
    types.set(column.name, stored === 'integer' && 'role' in column ? whole : 'number');
  }
  return columns.map((name) => types.get(name) ?? 'text');
}

export function planQuery(db: Database, sweep: SweepRecord, options: QueryOptions): Reading {
  const { orderBy, limit } = options;
  if (limit !== undefined && !(Number.isSafeInteger(limit) && limit >= 0)) {
    throw new InputError(`--limit is ${limit}; it must be a whole number of at least 0.`);
  }
  const [relation, shown] = viewOf(db, sweep, options);
  const picked = options.columns?.length ? options.columns : undefined;
  const columns = picked ? checkNames('--columns', picked, relation.columns, 'a column') : shown;
  const encoded = sweep.columns
    .map((column) => ({ column, at: columns.indexOf(column.name) }))
    .filter(({ column, at }) => column.encoding && at >= 0);
  const isCells = options.over === undefined && !options.groupBy?.length;
  return {
    columns,
    statement: select(db, relation, { columns, orderBy, limit }),
    decode(values: unknown[]): unknown[] {
      for (const { column, at } of encoded) values[at] = fromSqlValue(column, values[at] as string);
      return values;
    },
    parameters: picked ? undefined : describingColumns(sweep),
    types: isCells ? () => cellTypes(db, sweep, columns) : undefined,
  };
}

/** The rows of `query` as a cursor, which `exportRows` can stream to a file. */
export function openQuery(options: QueryOptions = {}): Cursor {
  return openCursor(options.db, (db) => planQuery(db, findSweep(db, options.sweep), options));
}

/** The rows of `query`, one at a time. */
export function streamQuery(options: QueryOptions = {}): Generator<Row> {
  return rowsOf(() => openQuery(options));
}

/** A sweep's rows: one per cell in grid order, or one per group. */
export function query(options: QueryOptions = {}): Row[] {
  return [...streamQuery(options)];
}

import {
  type ColumnType,
  checkNames,
  checkOver,
  describingColumns,
  labelsOf,
  type Names,
  noteColumn,
  type OverOptions,
  pivotColumns,
  pivoted,
  type Row,
} from '@csweep/analysis';
import { InputError } from '@csweep/base';
import {
  cellsOf,
  type Database,
  findSweep,
  type StoredType,
  type SweepRecord,
  select,
  widestTypes,
} from '@csweep/store';
import { metricColumns } from '@csweep/sweep';
import { type Cursor, openCursor, type Reading, rowsOf } from './cursor';
import { listOf, pickColumns, withComputedEnds } from './pick-columns';
import { type ShownRelation, summariesOf } from './summaries';

/** Which cells to read. */
export interface CellOptions extends OverOptions {
  /** By default `results.db`. */
  db?: string;
  /** May be left out when the database holds one sweep. */
  sweep?: string;
  /** An SQL condition on a cell's columns. */
  where?: string;
}

export interface QueryOptions extends CellOptions {
  /** Names, or expressions such as `-ln(p_err) / n AS exponent`. */
  columns?: Names;
  /** A parameter whose values go across the top. */
  pivot?: string;
  groupBy?: Names;
  /** As in SQL: `p_err desc, m`. */
  orderBy?: string;
  limit?: number;
}

/** The selected cells, or their summaries. `by` holds the columns of `groupBy`. */
export function shownRelation(
  db: Database,
  sweep: SweepRecord,
  options: QueryOptions,
): ShownRelation & { by?: string[] } {
  const { where, groupBy, over } = options;
  const cells = cellsOf(db, sweep, where);
  const by = groupBy?.length ? checkNames('--group-by', groupBy, cells.columns, 'a column') : undefined;
  checkOver(sweep, options);
  if (by || over) return { ...summariesOf(db, sweep, cells, by, options), by };
  return { relation: cells, shown: cells.columns };
}

/** Those of the whole sweep, so that exports with different filters have one schema. */
function cellTypes(db: Database, sweep: SweepRecord, columns: readonly string[]): ColumnType[] {
  const least = [
    ...sweep.columns.map(({ name }): [string, StoredType] => [name, 'empty']),
    ...sweep.study.exact.map(({ name }): [string, StoredType] => [name, 'real']),
  ];
  const widest = widestTypes(db, sweep, new Map(least.filter(([name]) => columns.includes(name))));
  const numbers = ['seconds', ...sweep.study.metrics.flatMap(metricColumns)];
  return columns.map((name) => {
    const stored =
      widest.get(name) ?? (name === 'trials' ? 'integer' : numbers.includes(name) ? 'real' : 'text');
    if (stored !== 'integer') return stored === 'text' ? 'text' : 'number';
    return sweep.columns.find((column) => column.name === name)?.encoding === 'boolean'
      ? 'boolean'
      : 'integer';
  });
}

function planQuery(db: Database, sweep: SweepRecord, options: QueryOptions): Reading {
  const { orderBy, limit } = options;
  if (limit !== undefined && !(Number.isSafeInteger(limit) && limit >= 0)) {
    throw new InputError(`--limit is ${limit}; it must be a whole number of at least 0.`);
  }
  const { relation, shown, notes = [], by } = shownRelation(db, sweep, options);
  const picked = pickColumns(db, sweep, relation, '--columns', listOf(options.columns));
  const isPicked = picked.names.length > 0;
  const { pivot: across, over } = options;
  const pivoting = across !== undefined && { across, by, over, limit, isPicked, computed: picked.computed };
  const chosen = isPicked ? withComputedEnds(picked) : shown;
  const columns = pivoting ? pivotColumns(sweep, pivoting, chosen) : chosen;
  const rows = select(db, picked.relation, { columns, orderBy, limit: pivoting ? undefined : limit });
  const isStored = over === undefined && !by && columns.every((name) => shown.includes(name));
  const reading = {
    columns,
    rows: { [Symbol.iterator]: rows },
    parameters: isPicked ? undefined : describingColumns(sweep),
    labels: labelsOf(sweep),
    types: isStored ? () => cellTypes(db, sweep, columns) : undefined,
    remarks: columns.includes(noteColumn(sweep)) ? [] : [...notes],
  };
  return pivoting ? { ...pivoted(sweep, reading, pivoting), remarks: reading.remarks } : reading;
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

import { fromSqlValue, type ParamColumn, quoteName, refuseChainedComparison, tokensOf } from '@csweep/sweep';
import { rowColumns, rowSource, type SweepRecord } from './catalog';
import type { Database } from './database';
import { explainMistake } from './query-errors';
import { columnsIn, fragment, prepare, splitList, withColumnsAs } from './query-fragments';
import { optionalColumnSql } from './saved-tally';

const BATCH_ROWS = 256;
/** An SQL function takes 1,000 arguments, so wider rows are read in slices. */
const SLICE_COLUMNS = 900;

/** Rows that SQL can read: cells, or summaries of them. */
export interface Relation {
  columns: string[];
  /** Those of the sweep, which say how their values are stored. */
  parameters: readonly ParamColumn[];
  /** The SQL of further columns, which are computed only when named. */
  optional: ReadonlyMap<string, string>;
  /** What follows FROM, giving `_position`, the grid order, and the `needed` columns among `all` that will be. */
  source(needed: readonly string[], all?: readonly string[]): string;
}

export interface Selection {
  columns: readonly string[];
  orderBy?: string;
  limit?: number;
}

/** Rows as arrays. They can be read again, but only one reading may be under way. */
export type Rows = () => Generator<unknown[]>;

/** All that a user may name. */
export function namesOf({ columns, optional }: Relation): string[] {
  return [...columns, ...optional.keys()].filter((name) => !name.startsWith('_'));
}

/** A sweep's cells, or those for which `where` holds. */
export function cellsOf(db: Database, sweep: SweepRecord, where?: string): Relation {
  const optional = new Map([
    ...optionalColumnSql(db, sweep),
    ['_saved', "iif(state = 'failed', NULL, coalesce(_tally, _checkpoint))"],
    ['_stream', 'hex(substr(_key, 9))'],
  ]);
  const all = {
    columns: rowColumns(sweep),
    parameters: sweep.columns,
    optional,
    source: () => rowSource(sweep),
  };
  if (!where?.trim()) return all;
  refuseChainedComparison('--where', where);
  const source = `${rowSource(sweep)} WHERE (${withColumnsAs(fragment('--where', where), optional)})`;
  prepare(db, `SELECT 1 FROM ${source}`, '--where', namesOf(all));
  return { ...all, source: () => source };
}

/** Lets SQL read rows that are computed outside it. `compute` is called once, with all the columns that are needed. */
export function relationOf(
  db: Database,
  { columns, parameters }: Pick<Relation, 'columns' | 'parameters'>,
  compute: (needed: readonly string[]) => Record<string, unknown>[],
): Relation {
  let computed: Record<string, unknown>[] | undefined;
  let tables = 0;
  return {
    columns,
    parameters,
    optional: new Map(),
    source(needed: readonly string[], all = needed): string {
      computed ??= compute(all);
      const [name, rows] = [`_computed${tables++}`, computed];
      db.table(name, {
        columns: ['_position', ...needed],
        *rows(): Generator<unknown[]> {
          for (const [position, row] of rows.entries())
            yield [position, ...needed.map((name) => row[name] ?? null)];
        },
      });
      return name;
    },
  };
}

/** Cells without a value yet belong at the end, whichever way a column is sorted. */
function withNullsLast(orderBy: string): string {
  const isPlaced = (term: string): boolean => tokensOf(term).some((token) => /^nulls$/i.test(token));
  return splitList(orderBy)
    .map((term) => (isPlaced(term) ? `${term},` : `${term} NULLS LAST,`))
    .join('');
}

function sqlOf({ optional }: Relation, column: string): string {
  return optional.get(column) ?? quoteName(column);
}

/** The relation's own columns that some columns and an ordering read. */
function neededFor(relation: Relation, columns: readonly string[], order: string): string[] {
  return columnsIn([order, ...columns.map((name) => sqlOf(relation, name))].join(), relation.columns);
}

function selectSlice(
  db: Database,
  source: string,
  names: string[],
  order: string,
  limit: number,
  take: string,
  choices: string[],
): Rows {
  // The driver passes values to a function more than twice as fast as it builds an array of them. The function
  // collects rows, and lets the statement return whenever it has a batch.
  const batch: unknown[][] = [];
  db.function(take, { varargs: true }, (...row: unknown[]) => (batch.push(row) < BATCH_ROWS ? null : 1));
  // OFFSET keeps the subquery apart, so that the function is called after sorting.
  const sorted = `SELECT ${names.map((sql, i) => `${sql} AS _${i}`)} FROM ${source} ORDER BY ${order} _position LIMIT ${limit} OFFSET 0`;
  const sql = `SELECT 1 FROM (${sorted}) WHERE ${take}(${names.map((_, i) => `_${i}`)})`;
  const statement = prepare(db, sql, '--order-by', choices);
  return function* rows(): Generator<unknown[]> {
    batch.length = 0;
    try {
      for (const _ of statement.iterate()) for (const row of batch.splice(0)) yield row;
    } catch (error) {
      throw explainMistake('--where, --columns or --order-by', error, []);
    }
    yield* batch;
  };
}

function* sideBySide(slices: Rows[]): Generator<unknown[]> {
  const [first, ...others] = slices.map((rows) => rows());
  try {
    for (const row of first) yield row.concat(...others.map((slice) => slice.next().value));
  } finally {
    for (const slice of others) slice.return(undefined);
  }
}

/** Turns parameters' stored values back into the user's. Most sweeps need none of that. */
function decoded(rows: Rows, { parameters }: Relation, columns: readonly string[]): Rows {
  const encoded = parameters
    .map((column) => ({ column, at: columns.indexOf(column.name) }))
    .filter(({ column, at }) => column.encoding && at >= 0);
  if (encoded.length === 0) return rows;
  return function* (): Generator<unknown[]> {
    for (const row of rows()) {
      for (const { column, at } of encoded) row[at] = fromSqlValue(column, row[at] as string);
      yield row;
    }
  };
}

export function select(db: Database, relation: Relation, selection: Selection): Rows {
  const { columns, orderBy = '', limit = -1 } = selection;
  const order = orderBy.trim()
    ? withNullsLast(withColumnsAs(fragment('--order-by', orderBy), relation.optional))
    : '';
  const all = neededFor(relation, columns, order);
  const slices: Rows[] = [];
  for (let from = 0; from < columns.length; from += SLICE_COLUMNS) {
    const slice = columns.slice(from, from + SLICE_COLUMNS);
    const source = relation.source(neededFor(relation, slice, order), all);
    const names = slice.map((name) => sqlOf(relation, name));
    slices.push(selectSlice(db, source, names, order, limit, `_take${from}`, namesOf(relation)));
  }
  return decoded(slices.length === 1 ? slices[0] : () => sideBySide(slices), relation, columns);
}

/** Hands `visit` all cells as they are stored, faster than `select` can yield them. SQLite's scan of them is in grid order. */
export function scan(
  db: Database,
  cells: Relation,
  columns: readonly string[],
  visit: (...row: unknown[]) => void,
): void {
  if (columns.length > SLICE_COLUMNS) {
    for (const row of select(db, { ...cells, parameters: [] }, { columns })()) visit(...row);
    return;
  }
  db.function('_visit', { varargs: true }, visit);
  try {
    db.prepare(
      `SELECT count(_visit(${columns.map((name) => sqlOf(cells, name))})) FROM ${cells.source(columns)}`,
    ).get();
  } catch (error) {
    throw explainMistake('--where', error, []);
  }
}

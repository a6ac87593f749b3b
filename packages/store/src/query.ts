import { InputError } from '@csweep/core/errors';
import { mapTokens, quoteName, tokensOf, withRealDivision } from '@csweep/sweep/sql-text';
import type { Statement } from 'better-sqlite3';
import { rowColumns, rowSource, type SweepRecord } from './catalog';
import type { Database } from './database';
import { explainMistake } from './query-errors';

/** Rows that SQL can read: cells, or summaries of them. */
export interface Relation {
  columns: string[];
  /** What follows FROM, giving at least the `needed` columns and `_position`, the grid order. */
  source(needed: readonly string[]): string;
}

export interface Selection {
  columns: readonly string[];
  orderBy?: string;
  limit?: number;
}

export type RowStatement = Statement<[], unknown[]>;

/** A user's SQL, made safe to set inside a statement of ours. */
function fragment(place: string, sql: string): string {
  let depth = 0;
  for (const token of tokensOf(sql)) {
    if (token === ';') throw new InputError(`${place} takes an expression, not statements. Remove the ";".`);
    if (token === '(') depth++;
    if (token === ')' && --depth < 0) break;
  }
  if (depth !== 0) throw new InputError(`${place} has unbalanced parentheses: ${sql}`);
  return withRealDivision(mapTokens(sql, (token) => (/^(--|\/\*)/.test(token) ? ' ' : token)));
}

function prepare(db: Database, sql: string, place: string, columns: readonly string[]): RowStatement {
  try {
    return db.prepare<[], unknown[]>(sql).raw().bind();
  } catch (error) {
    throw explainMistake(place, error, columns);
  }
}

/** A sweep's cells, or those for which `where` holds. */
export function cellsOf(db: Database, sweep: SweepRecord, where?: string): Relation {
  const columns = rowColumns(sweep);
  if (!where?.trim()) return { columns, source: () => rowSource(sweep) };
  const source = `${rowSource(sweep)} WHERE (${fragment('--where', where)})`;
  prepare(db, `SELECT 1 FROM ${source}`, '--where', columns);
  return { columns, source: () => source };
}

/** Lets SQL order rows that were computed outside it. */
export function relationOf(db: Database, columns: string[], rows: readonly unknown[][]): Relation {
  db.table('_computed', {
    columns: ['_position', ...columns],
    *rows(): Generator<unknown[]> {
      for (const [position, row] of rows.entries()) yield [position, ...row];
    },
  });
  return { columns, source: () => '_computed' };
}

/** Cells without a value yet belong at the end, whichever way a column is sorted. */
function withNullsLast(orderBy: string): string {
  let depth = 0;
  let isPlaced = false;
  return mapTokens(`${orderBy},`, (token) => {
    if (token === '(') depth++;
    if (token === ')') depth--;
    if (/^nulls$/i.test(token)) isPlaced = true;
    if (token !== ',' || depth > 0) return token;
    const end = isPlaced ? ',' : ' NULLS LAST,';
    isPlaced = false;
    return end;
  });
}

export function select(db: Database, relation: Relation, selection: Selection): RowStatement {
  const { columns, orderBy = '', limit = -1 } = selection;
  const order = orderBy.trim() ? withNullsLast(fragment('--order-by', orderBy)) : '';
  const mentioned = relation.columns.filter((name) => order.toLowerCase().includes(name.toLowerCase()));
  const source = relation.source([...new Set([...columns, ...mentioned])]);
  const sql = `SELECT ${columns.map(quoteName)} FROM ${source} ORDER BY ${order} _position LIMIT ${limit}`;
  return prepare(db, sql, '--order-by', relation.columns);
}

export type StoredType = 'integer' | 'real' | 'text' | null;

/** The widest type that each column holds; null for an empty one. */
export function storedTypes(db: Database, relation: Relation, columns: readonly string[]): StoredType[] {
  if (columns.length === 0) return [];
  // The names of the three types happen to sort from narrow to wide.
  const widest = columns.map((name) => `max(nullif(typeof(${quoteName(name)}), 'null'))`);
  return db
    .prepare(`SELECT ${widest} FROM ${relation.source(columns)}`)
    .raw()
    .get() as StoredType[];
}

import { type Row, type RowSet, toRow } from '@csweep/analysis/rows';
import { type Database, DEFAULT_DATABASE, openReader } from '@csweep/store/database';
import { explainFault } from '@csweep/store/faults';
import type { RowStatement } from '@csweep/store/query';
import { explainMistake } from '@csweep/store/query-errors';

/** Rows read on demand from one snapshot of a database. Close it when done. */
export interface Cursor extends RowSet {
  /** Arrays in the order of `columns`. It can be walked again. */
  rows: Iterable<unknown[]>;
  close(): void;
}

export interface Reading extends Omit<RowSet, 'rows'> {
  statement: RowStatement;
  /** Turns SQLite's values into the user's, in place. */
  decode(values: unknown[]): unknown[];
}

export function openCursor(path: string = DEFAULT_DATABASE, plan: (db: Database) => Reading): Cursor {
  const db = openReader(path);
  const explain = (error: unknown): unknown => explainFault(path, explainMistake('the query', error, []));
  let active: Iterator<unknown[]> | undefined;
  const close = (): void => {
    active?.return?.();
    db.close();
  };
  try {
    db.exec('BEGIN');
    const { statement, decode, ...described } = plan(db);
    function* rows(): Generator<unknown[]> {
      active?.return?.();
      try {
        const iterator = statement.iterate();
        active = iterator;
        for (const values of iterator) yield decode(values);
      } catch (error) {
        throw explain(error);
      }
    }
    return { ...described, rows: { [Symbol.iterator]: rows }, close };
  } catch (error) {
    close();
    throw explain(error);
  }
}

/** Opens a cursor at the first row, and closes it after the last or when the caller stops. */
export function* rowsOf(open: () => Cursor): Generator<Row> {
  const { columns, rows, close } = open();
  try {
    for (const values of rows) yield toRow(columns, values);
  } finally {
    close();
  }
}

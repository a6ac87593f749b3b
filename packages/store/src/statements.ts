// For statements that run once. One that runs for every cell is prepared and kept by its user.
import type { Database } from 'better-sqlite3';

/** The first column of the first row, if there is one. */
export function firstValue<T>(db: Database, sql: string, ...values: unknown[]): T | undefined {
  return db.prepare<unknown[], T>(sql).pluck().get(values);
}

export function firstColumn<T>(db: Database, sql: string, ...values: unknown[]): T[] {
  return db.prepare<unknown[], T>(sql).pluck().all(values);
}

export function allRows<Row extends unknown[]>(db: Database, sql: string, ...values: unknown[]): Row[] {
  return db.prepare<unknown[], Row>(sql).raw().all(values);
}

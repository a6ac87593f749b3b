import type { Value } from '@csweep/sweep/value';

export type Row = Record<string, Value>;

export type ColumnType = 'integer' | 'number' | 'boolean' | 'text';

/** Rows to print or export. */
export interface RowSet {
  columns: readonly string[];
  /** Objects, or arrays in the order of `columns`. */
  rows: Iterable<object>;
  /**
   * The columns that describe a row rather than measure it. When given, tables for people state the constant
   * ones once and leave out empty columns.
   */
  parameters?: readonly string[];
  /** Spares Parquet a first pass over the rows. */
  types?(): ColumnType[];
}

export function* asArrays({ columns, rows }: RowSet): Generator<unknown[]> {
  for (const row of rows) {
    yield Array.isArray(row) ? row : columns.map((name) => (row as Row)[name] ?? null);
  }
}

export function toRow(columns: readonly string[], values: readonly unknown[]): Row {
  const row: Row = {};
  for (let i = 0; i < columns.length; i++) row[columns[i]] = values[i] as Value;
  return row;
}

/** A value in full, as text; lists and mappings as JSON. */
export function textOf(value: unknown): string {
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

export function isNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

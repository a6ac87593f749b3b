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

/** Makes equal lists and mappings the same key of a Map or Set. */
export function identityOf(value: unknown): unknown {
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : value;
}

export function isNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

export function numberOrNull(value: unknown): number | null {
  return isNumber(value) ? value : null;
}

/** Equal for rows that agree in all of `columns`. */
export function keyOf(row: Row, columns: readonly string[]): string {
  return JSON.stringify(columns.map((name) => row[name]));
}

/** The rows that agree in all of `columns`, in order of first appearance. */
export function groupRows(rows: Iterable<Row>, columns: readonly string[]): Row[][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const key = keyOf(row, columns);
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  return [...groups.values()];
}

/** In order of first appearance. */
export function distinctValues(rows: readonly Row[], column: string): Value[] {
  const values = new Map<unknown, Value>();
  for (const row of rows) values.set(identityOf(row[column]), row[column]);
  return [...values.values()];
}

export function pick(row: Row, columns: readonly string[]): Row {
  return toRow(
    columns,
    columns.map((name) => row[name]),
  );
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The least and the greatest. Unlike a spread into Math.min, it takes any number of values. */
export function extent(values: readonly number[]): [number, number] {
  return [
    values.reduce((a, b) => Math.min(a, b), Infinity),
    values.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
}

/** Rows that are all in memory. */
export interface Table extends RowSet {
  rows: Row[];
}

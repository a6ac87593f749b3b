import type { Value } from '@csweep/sweep';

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
  /** Headings for the tables of a paper, by column. */
  labels?: ReadonlyMap<string, string>;
  /** A heading that a column shares with its neighbours, above its own. */
  spans?: ReadonlyMap<string, string>;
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
  for (let i = 0; i < columns.length; i++) {
    // Assigning to this name, which SQL allows, would set the row's prototype.
    if (columns[i] === '__proto__')
      Object.defineProperty(row, columns[i], { value: values[i], enumerable: true });
    else row[columns[i]] = values[i] as Value;
  }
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

/** Gives the function that finds a row's group, or creates it. One map per key spares making a text per row. */
export function groupFinder<R, Group>(
  keys: readonly (keyof R)[],
  create: (row: R) => Group,
): (row: R) => Group {
  type Branch = Map<unknown, Branch | Group>;
  const root: Branch = new Map();
  return (row) => {
    let branch = root;
    for (let i = 0; i < keys.length - 1; i++) {
      const value = identityOf(row[keys[i]]);
      branch = (branch.get(value) ?? branch.set(value, new Map()).get(value)) as Branch;
    }
    const last = keys.length > 0 && identityOf(row[keys[keys.length - 1]]);
    return (branch.get(last) ?? branch.set(last, create(row)).get(last)) as Group;
  };
}

/** The rows that agree in all of `columns`, in order of first appearance. */
export function groupRows(rows: Iterable<Row>, columns: readonly string[]): Row[][] {
  const groups: Row[][] = [];
  const groupOf = groupFinder<Row, Row[]>(columns, () => groups[groups.push([]) - 1]);
  for (const row of rows) groupOf(row).push(row);
  return groups;
}

/** In order of first appearance. */
export function distinctValues(rows: readonly Row[], column: string): Value[] {
  const values = new Map<unknown, Value>();
  let above: Value | undefined;
  for (const { [column]: value } of rows) {
    if (value !== above) values.set(identityOf(value), value);
    above = value;
  }
  return [...values.values()];
}

/** Numbers go in order even if a refinement added some later; words keep the grid's order. */
export function orderedValues(rows: readonly Row[], column: string): Value[] {
  const values = distinctValues(rows, column);
  return values.every(isNumber) ? values.sort((a, b) => a - b) : values;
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
export interface RowList extends RowSet {
  rows: Row[];
}

/** An estimate's column, and those of its interval's ends. */
export const withEnds = (name: string): string[] => [name, `${name}_lo`, `${name}_hi`];

/** The estimate that a column belongs to, and what it adds to that name: `p_err_lo` gives `p_err` and `_lo`. */
export function stemOf(column: string, columns: readonly string[]): [stem: string, suffix: string] {
  const [, stem, suffix] = /^(.+)(_lo|_hi|_se)$/s.exec(column) ?? [];
  return columns.includes(stem) ? [stem, suffix] : [column, ''];
}

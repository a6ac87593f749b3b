import type { Value } from './value';

/** A parameter's column in a sweep's rows. */
export interface ParamColumn {
  name: string;
  /** Where its value comes from. `study`: a default, or implied by other parameters. */
  role: 'axis' | 'fixed' | 'derived' | 'study';
  /** Set when SQLite's value is not the user's: booleans are stored as 0 and 1, lists and mappings as JSON. */
  encoding?: 'boolean' | 'json';
}

/** The cells that the study ruled out for one reason. */
export interface Skipped {
  reason: string;
  cells: number;
  /** By axis, the first few values among those cells. */
  values: Record<string, Value[]>;
}

/** What enumerating a grid finds out. */
export interface Layout {
  columns: ParamColumn[];
  /** Rows of the sweep; skipped and filtered combinations are not counted. */
  cells: number;
  /** Rows that repeat another's cell, as points that differ only in a helper axis can. */
  repeats: number;
  skipped: Skipped[];
}

export type SqlValue = number | bigint | string | null;

/** Whole numbers become bigints, which SQLite keeps as integers; it would show a double as 4.0. */
export function toSqlValue(value: unknown): SqlValue {
  if (typeof value === 'number') return Number.isSafeInteger(value) ? BigInt(value) : value;
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return BigInt(value);
  return value == null ? null : (JSON.stringify(value) ?? null);
}

export function fromSqlValue({ encoding }: ParamColumn, stored: number | string | null): Value {
  if (encoding === 'boolean' && typeof stored === 'number') return stored === 1;
  if (encoding !== 'json' || typeof stored !== 'string' || !/^[[{]/.test(stored)) return stored;
  try {
    return JSON.parse(stored);
  } catch {
    // A text that merely begins with a bracket, in a column that also holds lists.
    return stored;
  }
}

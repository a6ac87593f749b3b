import { quoteName } from '@csweep/sweep';
import { rowSource, type SweepRecord } from './catalog';
import type { Database } from './database';
import { allRows } from './statements';

/** The names of a sweep's columns that hold any number, and of those that hold any text. */
export type ColumnTypes = Record<'numbers' | 'texts', string[]>;

/** Reads all of a sweep's parameters and exact values, and notes their types in its layout. */
export function noteColumnTypes(db: Database, sweep: SweepRecord): ColumnTypes {
  const names = [...sweep.columns, ...sweep.study.exact].map(({ name }) => name);
  // In SQLite, any text is above any number.
  const ends = names.map((name) => `(min(${quoteName(name)}) < '') + 2 * (max(${quoteName(name)}) >= '')`);
  const [found] = allRows<number[]>(db, `SELECT ${ends} FROM ${rowSource(sweep)}`);
  const types = {
    numbers: names.filter((_, i) => found[i] & 1),
    texts: names.filter((_, i) => found[i] & 2),
  };
  db.prepare("UPDATE sweeps SET layout = json_set(layout, '$.types', json(?)) WHERE id = ?").run(
    JSON.stringify(types),
    sweep.id,
  );
  return types;
}

/** The columns that hold both numbers and texts in these sweeps, in lower case. */
export function mixedColumns(db: Database, sweeps: (SweepRecord & { types?: ColumnTypes })[]): Set<string> {
  const all = sweeps.map((sweep) => sweep.types ?? noteColumnTypes(db, sweep));
  const having = (type: keyof ColumnTypes): string[] =>
    all.flatMap((types) => types[type]).map((name) => name.toLowerCase());
  const numbers = new Set(having('numbers'));
  return new Set(having('texts').filter((name) => numbers.has(name)));
}

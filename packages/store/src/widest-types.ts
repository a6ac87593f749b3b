import { quoteName } from '@csweep/sweep';
import { rowSource, type SweepRecord } from './catalog';
import type { Database } from './database';
import { allRows } from './statements';

export type StoredType = 'empty' | 'integer' | 'real' | 'text';

/** An SQL test for a value that a column of this type cannot hold. In SQLite, any text is above any number. */
const OUTGROWS: Record<StoredType, (column: string) => string> = {
  empty: (column) => `${column} IS NOT NULL`,
  integer: (column) => `${column} <> (${column} | 0)`,
  real: (column) => `${column} >= ''`,
  text: () => 'false',
};

/** Widens each column's type until it holds all of the sweep's values, in one pass that stops only at misfits. */
export function widestTypes(
  db: Database,
  sweep: SweepRecord,
  least: Map<string, StoredType>,
): Map<string, StoredType> {
  const types = new Map(least);
  const names = [...types.keys()];
  for (let position = 0; names.length > 0; ) {
    const tests = [...types].map(([name, type]) => OUTGROWS[type](quoteName(name)));
    const found = names.map((name, i) => `iif(${tests[i]}, typeof(${quoteName(name)}), NULL)`);
    const sql = `SELECT _position, ${found} FROM ${rowSource(sweep)}
      WHERE _position > ? AND 1 IN (${tests}) ORDER BY _position LIMIT 1`;
    const [misfit] = allRows<[number, ...(StoredType | null)[]]>(db, sql, position);
    if (!misfit) break;
    [position] = misfit;
    for (const [i, name] of names.entries()) if (misfit[i + 1]) types.set(name, misfit[i + 1] as StoredType);
  }
  return types;
}

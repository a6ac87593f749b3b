import type { Database } from './database';
import { damaged, explainFault } from './faults';
import { listStudies } from './registry';
import { resultsTable } from './schema';
import { firstValue } from './statements';

function firstDamage(db: Database): string | undefined {
  const finding = db.pragma('integrity_check(1)', { simple: true }) as string;
  if (finding !== 'ok') return finding.split('\n').at(-1);
  const isUnreadable = ({ id }: { id: number }): unknown =>
    firstValue(
      db,
      `SELECT 1 FROM ${resultsTable(id)} WHERE NOT json_valid(_checkpoint) OR NOT json_valid(_params)`,
    );
  return listStudies(db).some(isUnreadable) ? "a cell's checkpoint cannot be read" : undefined;
}

/** Reads the whole database, before it is copied over anything, and blames `path` for any damage. */
export function requireSound(db: Database, path: string): void {
  try {
    const damage = firstDamage(db);
    if (damage !== undefined) throw damaged(path, damage);
  } catch (error) {
    throw explainFault(path, error);
  }
}

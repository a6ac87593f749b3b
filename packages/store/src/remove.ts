import { listSweeps } from './catalog';
import type { Database } from './database';
import { unqueueSweep } from './queued';
import { listStudies } from './registry';
import { cellsTable, resultsTable } from './schema';
import { firstValue } from './statements';

/** Its results stay, for any sweep that has the same cells. Views must be refreshed afterwards. */
export function forgetSweep(db: Database, name: string): void {
  unqueueSweep(db, name);
  const id = firstValue<number>(db, 'DELETE FROM sweeps WHERE name = ? RETURNING id', name);
  if (id !== undefined) db.exec(`DROP TABLE ${cellsTable(id)}`);
}

/** Deletes the results, study versions and files that no sweep uses. Returns the number of results. */
export function pruneResults(db: Database): number {
  const sweeps = listSweeps(db);
  const fileUses = [
    'SELECT 1 FROM sweeps WHERE instr(sweeps.files, hash)',
    'SELECT 1 FROM queued_sweeps WHERE instr(request, hash)',
  ];
  let deleted = 0;
  for (const { id } of listStudies(db)) {
    const users = sweeps.filter(({ studyId }) => studyId === id);
    db.exec('CREATE TEMP TABLE used (id INTEGER PRIMARY KEY)');
    for (const sweep of users)
      db.exec(`INSERT OR IGNORE INTO temp.used SELECT _result FROM ${cellsTable(sweep.id)}`);
    deleted += db.prepare(`DELETE FROM ${resultsTable(id)} WHERE _id NOT IN temp.used`).run().changes;
    db.exec(`DELETE FROM kept_trials WHERE study = ${id} AND result NOT IN temp.used`);
    db.exec('DROP TABLE temp.used');
    if (users.length > 0) fileUses.push(`SELECT 1 FROM ${resultsTable(id)} WHERE instr(_params, hash)`);
    else
      db.exec(
        `DROP TABLE ${resultsTable(id)}; DELETE FROM studies WHERE id = ${id}; DELETE FROM fingerprints WHERE study = ${id}`,
      );
  }
  db.exec(`DELETE FROM files WHERE ${fileUses.map((use) => `NOT EXISTS (${use})`).join(' AND ')}`);
  return deleted;
}

import type { Shard, SweepSpec } from '@csweep/sweep';
import type { Database } from './database';
import { storedJson } from './faults';
import { firstColumn } from './statements';

/** All that is needed to lay a sweep out. A large one is stored first, so that it can be resumed if that is cut short. */
export interface SweepRequest {
  spec: SweepSpec;
  shard: Shard | null;
  /** Input files are read from this folder, or from the database by these hashes. */
  files: string | Record<string, string>;
  /** The database's folder when the request was made. Format 1 did not keep it. */
  origin?: string;
}

export function queueSweep(db: Database, request: SweepRequest): void {
  db.prepare('INSERT OR REPLACE INTO queued_sweeps VALUES (?, ?)').run(
    request.spec.name,
    JSON.stringify(request),
  );
}

export function unqueueSweep(db: Database, name: string): void {
  db.prepare('DELETE FROM queued_sweeps WHERE name = ?').run(name);
}

export function queuedSweeps(db: Database): SweepRequest[] {
  const requests = firstColumn<string>(db, 'SELECT request FROM queued_sweeps');
  return requests.map((request) => storedJson(db, 'a queued sweep', request));
}

/** Of the sweeps that are laid out and those that wait to be. */
export function sweepNames(db: Database): string[] {
  return firstColumn(db, 'SELECT name FROM sweeps UNION SELECT name FROM queued_sweeps');
}

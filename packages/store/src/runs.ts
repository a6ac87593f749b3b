import { hostname } from 'node:os';
import { RELEASE } from '@csweep/base/system';
import type { Progress } from '@csweep/sweep';
import type { Database } from './database';
import { storedJson } from './faults';

/** `failed`: every cell finished, but some failed. `broken`: the first cells all failed. */
export type RunOutcome = 'complete' | 'failed' | 'broken' | 'time-limit' | 'interrupted';

export interface RunRecord {
  sweep: string;
  started_at: string;
  /** Null while it runs, and for good if it was killed. */
  ended_at: string | null;
  outcome: RunOutcome | null;
  host: string;
  pid: number;
  csweep_version: string;
  node_version: string;
  command: string | null;
  /** As of its last commit. */
  progress: Progress | null;
}

export function startRun(db: Database, sweep: string, command: string | undefined): number {
  const insert = db.prepare(
    `INSERT OR REPLACE INTO runs (sweep, started_at, host, pid, csweep_version, node_version, command)
     VALUES (?, ?, ?, ?, ?, ?, ?)`,
  );
  const started = new Date().toISOString();
  return Number(
    insert.run(sweep, started, hostname(), process.pid, RELEASE, process.version, command).lastInsertRowid,
  );
}

export function updateRun(db: Database, id: number, progress: Progress, outcome?: RunOutcome): void {
  const update = db.prepare('UPDATE runs SET progress = ?, outcome = ?, ended_at = ? WHERE id = ?');
  update.run(JSON.stringify(progress), outcome, outcome && new Date().toISOString(), id);
}

/** Newest first. */
export function runsOf(db: Database, sweep: string, limit: number): RunRecord[] {
  const select = db.prepare<
    [string, number],
    Omit<RunRecord, 'progress'> & { id: number; progress: string | null }
  >('SELECT * FROM runs WHERE sweep = ? ORDER BY started_at DESC LIMIT ?');
  return select.all(sweep, limit).map(({ id: _, ...run }) => ({
    ...run,
    progress: storedJson(db, "a run's progress", run.progress ?? 'null'),
  }));
}

import { rmSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { OperationError } from '@csweep/base';
import { connect, type Database, tryWithin } from './database';
import { sqliteCode } from './faults';
import { realPath } from './real-path';

// The lock is an open write transaction on a side database. The system frees it when its holder dies, and
// others can still read who that is.

export interface Holder {
  host: string;
  pid: number;
  since: string;
}

/** Outlasts a `status` that is testing the lock. */
const WAIT_MS = 200;

/** A handle that is collected would drop its lock without a word. */
const held = new Set<Database>();

const lockPath = (database: string): string => `${realPath(database)}-lock`;

function tryToRemove(path: string): boolean {
  try {
    rmSync(path, { force: true });
    return true;
  } catch {
    // A lock file that nobody holds does no harm.
    return false;
  }
}

function tryToHold(lock: Database, waitMs = WAIT_MS): boolean {
  return tryWithin(lock, waitMs, () => lock.exec('BEGIN IMMEDIATE'));
}

function readHolder(lock: Database): Holder | undefined {
  if (lock.prepare('SELECT 1 FROM sqlite_schema').get() === undefined) return undefined;
  return lock.prepare<[], Holder>('SELECT * FROM holder').get();
}

function sign(lock: Database): void {
  lock.exec('CREATE TABLE IF NOT EXISTS holder (host, pid INTEGER, since); DELETE FROM holder');
  lock.prepare('INSERT INTO holder VALUES (?, ?, ?)').run(hostname(), process.pid, new Date().toISOString());
  lock.exec('COMMIT');
}

/** Becomes the database's one writer, or says who is. Returns the function that lets go. */
export function takeLock(database: string): () => void {
  const path = lockPath(database);
  const inode = (): number | undefined => statSync(path, { throwIfNoEntry: false })?.ino;
  for (;;) {
    const lock = connect(path, { timeout: WAIT_MS });
    try {
      const opened = inode();
      lock.pragma('synchronous = OFF');
      lock.pragma('journal_mode = MEMORY');
      const isFree = tryToHold(lock);
      // The last holder removes the file as it leaves, perhaps after we opened it.
      if (opened === undefined || inode() !== opened) continue;
      if (isFree) sign(lock);
      if (!isFree || !tryToHold(lock)) throw refusal(database, readHolder(lock));
      held.add(lock);
      return () => {
        // Removed while held, it cannot be another's by then. Windows refuses that, but also while another holds it.
        const isRemoved = tryToRemove(path);
        lock.close();
        if (!isRemoved) tryToRemove(path);
        held.delete(lock);
      };
    } finally {
      if (!held.has(lock)) lock.close();
    }
  }
}

function refusal(database: string, holder: Holder | undefined): OperationError {
  const who = holder ? `process ${holder.pid} on ${holder.host}, since ${holder.since}` : 'another process';
  return new OperationError(
    `${database} is in use: it is being written by ${who}. Wait for it, stop it, or use another --db.`,
  );
}

/** The process that is writing the database now, if any. */
export function lockHolder(database: string): Holder | undefined {
  let lock: Database | undefined;
  try {
    lock = connect(lockPath(database), { fileMustExist: true, timeout: 0 });
    return tryToHold(lock, 0) ? undefined : readHolder(lock);
  } catch (error) {
    // No lock file, or one that is changing hands or that we may not test.
    if (sqliteCode(error) === '') throw error;
    return undefined;
  } finally {
    lock?.close();
  }
}

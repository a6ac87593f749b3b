import { existsSync, rmSync } from 'node:fs';
import { OperationError } from '@csweep/base';
import { beginWriting, connect, type Database, formatOf, openReader, WAIT_MS } from './database';
import { explainFault } from './faults';
import { leaveAsOneFile, startLog } from './journal';
import { takeLock } from './lock';
import { FORMAT, migrate } from './migrations';
import { realPath } from './real-path';
import { filesIdentity, rescue } from './rescue';
import { refreshViews } from './views';

function configure(db: Database, path: string): void {
  const format = formatOf(db, path);
  if (format === 0) db.pragma('page_size = 8192');
  // On macOS, only this makes a commit reach the disk.
  db.pragma('fullfsync = ON');
  db.pragma('synchronous = FULL');
  db.pragma('cache_size = -65536');
  db.pragma(`journal_size_limit = ${2 ** 26}`);
  if (format === FORMAT) return;
  beginWriting(db);
  migrate(db, format);
  refreshViews(db);
  // An older format is migrated with the first change, so that a refused command leaves it to its own release.
  if (format === 0) db.exec('COMMIT');
}

function holdsNothing(db: Database): boolean {
  return db.prepare('SELECT 1 FROM studies UNION ALL SELECT 1 FROM queued_sweeps').get() === undefined;
}

type Write<T> = (db: Database) => T | Promise<T>;

const identities = new WeakMap<Database, string>();

const isInPlace = (db: Database): boolean => identities.get(db) === filesIdentity(db.name);

/** Throws if a writer's file has been taken away, so that `withWriter` rescues what is committed. */
export function requireInPlace(db: Database): void {
  if (!isInPlace(db)) throw new OperationError(`${db.name} has been deleted, renamed or replaced.`);
}

function watch(db: Database): void {
  // Reading makes the log's files, which are watched too.
  holdsNothing(db);
  identities.set(db, filesIdentity(db.name));
}

/** Commits, and prepares for many more commits. Until then, a command that is refused changes no byte. */
export function beginLongWork(db: Database): void {
  if (db.inTransaction) db.exec('COMMIT');
  requireInPlace(db);
  startLog(db);
  watch(db);
}

async function watched<T>(db: Database, path: string, write: Write<T>): Promise<T> {
  watch(db);
  try {
    const result = await write(db);
    requireInPlace(db);
    return result;
  } catch (error) {
    if (db.inTransaction) db.exec('ROLLBACK');
    throw isInPlace(db) || holdsNothing(db) ? error : rescue(db, path);
  } finally {
    if (db.inTransaction) db.exec('ROLLBACK');
    if (isInPlace(db) && formatOf(db, path) === FORMAT) leaveAsOneFile(db);
  }
}

/**
 * Runs `write` as the database's only writer. What it leaves uncommitted is rolled back, and a database
 * that was made for it and got nothing is removed, so that bad input leaves no trace.
 */
export async function withWriter<T>(
  path: string,
  { create }: { create: boolean },
  write: Write<T>,
): Promise<T> {
  if (!create || existsSync(path)) openReader(path).close();
  const file = realPath(path);
  let release: (() => void) | undefined;
  let db: Database | undefined;
  let isUnused = false;
  try {
    release = takeLock(path);
    const isNew = !existsSync(file);
    db = connect(file, { timeout: WAIT_MS });
    isUnused = isNew;
    configure(db, path);
    isUnused = false;
    try {
      return await watched(db, path, write);
    } finally {
      isUnused = isNew && holdsNothing(db);
    }
  } catch (error) {
    throw explainFault(path, error);
  } finally {
    db?.close();
    if (isUnused) for (const suffix of ['', '-wal', '-shm']) rmSync(file + suffix, { force: true });
    release?.();
  }
}

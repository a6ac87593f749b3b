import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { InputError, messageOf, OperationError, reading } from '@csweep/base';
import { readHeader } from '@csweep/base/system';
import type Sqlite from 'better-sqlite3';
import { explainFault, notOurDatabase, sqliteCode } from './faults';
import { APPLICATION_ID, emulateMigration, FORMAT } from './migrations';
import { realPath } from './real-path';

export type Database = Sqlite.Database;

export const DEFAULT_DATABASE = 'results.db';

/** How long a connection waits for another to let go of the file. */
export const WAIT_MS = 30_000;

/** Version 13 comes built, but needs Node 22. Version 12 is compiled as it is installed. */
const DRIVER = Number.parseInt(process.versions.node, 10) >= 22 ? 'better-sqlite3-13' : 'better-sqlite3';

/** Loads the driver on first use, so that workers, which import the library entry, never pay for it. */
export function connect(source: string | Buffer, options?: Sqlite.Options): Database {
  // The driver would trim the name, and open another file.
  if (typeof source === 'string' && source.trimEnd() !== source)
    throw new InputError(`the name of the database "${source}" ends in a space. Remove that.`);
  try {
    const Driver: typeof Sqlite = createRequire(import.meta.url)(DRIVER);
    return new Driver(source, options);
  } catch (error) {
    if (!/^(Cannot find module|Could not locate the bindings)/.test(messageOf(error))) throw error;
    throw new OperationError(
      'SQLite was not built when csweep was installed. Use Node 22 or later, which needs no build, or install again ' +
        'with a C++ toolchain and with install scripts allowed.',
    );
  }
}

/** Joins the open transaction, which may hold a migration or earlier updates, or else begins one. */
export function beginWriting(db: Database): void {
  if (!db.inTransaction) db.exec('BEGIN IMMEDIATE');
}

/** False if another connection keeps `work` from the file for so long. */
export function tryWithin(db: Database, waitMs: number, work: () => void): boolean {
  const usualWait = db.pragma('busy_timeout', { simple: true });
  db.pragma(`busy_timeout = ${waitMs}`);
  try {
    work();
    return true;
  } catch (error) {
    if (sqliteCode(error).startsWith('SQLITE_BUSY')) return false;
    throw error;
  } finally {
    db.pragma(`busy_timeout = ${usualWait}`);
  }
}

/** The format of one of our databases, or 0 for an empty file. Refuses any other, without writing. */
export function formatOf(db: Database, path: string): number {
  const application = db.pragma('application_id', { simple: true });
  if (application === 0 && db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined) return 0;
  if (application !== APPLICATION_ID) throw notOurDatabase(path);
  const format = db.pragma('user_version', { simple: true }) as number;
  if (format <= FORMAT) return format;
  throw new InputError(
    `${path} was written by a newer release of csweep (format ${format}; this one reads up to ${FORMAT}). ` +
      'It was left as it is. Upgrade csweep to use it.',
  );
}

function connectToImage(image: Buffer): Database {
  // These two header bytes declare a write-ahead log, which a database in memory cannot have.
  return connect(image.fill(1, 18, 20));
}

function mayWrite(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Whether the file's header declares a write-ahead log. Format 1 always did, and so does a writer that is killed. */
function declaresLog(path: string): boolean {
  return readHeader(path, 20)[19] === 2;
}

function connectForReading(path: string): Database {
  const file = realPath(path);
  const log = statSync(`${file}-wal`, { throwIfNoEntry: false });
  // SQLite would make side files, which we could not make here, or not remove, and which would lock the owner out.
  if (!log && !(mayWrite(file) && mayWrite(dirname(file))) && reading(path, () => declaresLog(file)))
    return connectToImage(readFileSync(file));
  // A read-only connection leaves another's log unapplied, but cannot remove the side files that it creates.
  return connect(file, { fileMustExist: true, readonly: Boolean(log?.size), timeout: WAIT_MS });
}

/** Opens a database so that nothing can change it. An older format reads as the current one. */
export function openReader(path: string): Database {
  if (!existsSync(path)) {
    throw new InputError(`there is no database ${path}. Run a sweep first, or name the file with --db.`);
  }
  let db: Database | undefined;
  try {
    db = connectForReading(path);
    const format = formatOf(db, path);
    if (format < FORMAT) emulateMigration(db, format);
    // Readers mostly scan, and a cache that fits in the processor's own is the faster for that.
    db.exec('PRAGMA query_only = ON; PRAGMA cache_size = -1024');
    return db;
  } catch (error) {
    db?.close();
    throw explainFault(path, error);
  }
}

/** Runs `read` on one snapshot, so that a run's commits cannot come between its statements. */
export function withReader<T>(path: string = DEFAULT_DATABASE, read: (db: Database) => T): T {
  const db = openReader(path);
  try {
    return db.transaction(read)(db);
  } catch (error) {
    throw explainFault(path, error);
  } finally {
    db.close();
  }
}

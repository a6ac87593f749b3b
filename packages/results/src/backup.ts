import { existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '@csweep/base';
import { interruptible, replaceAtomically, syncFile } from '@csweep/base/system';
import {
  connect,
  type Database,
  DEFAULT_DATABASE,
  explainFault,
  openReader,
  requireSound,
  takeLock,
} from '@csweep/store';

export interface BackupOptions {
  db?: string;
  output: string;
  /** Replace `output` if it exists. */
  force?: boolean;
}

const PAGES_PER_STEP = 2048;

function checkTarget(path: string, { output, force }: BackupOptions): void {
  const isFolder = (name: string): boolean => existsSync(name) && statSync(name).isDirectory();
  if (isFolder(output) || output.endsWith('/')) throw new InputError(`${output} is a folder. Name a file.`);
  if (!isFolder(dirname(output)))
    throw new InputError(`the folder of ${output} does not exist. Create it first.`);
  if (!existsSync(output)) return;
  if (realpathSync(output).replace(/-(wal|shm|journal|lock)$/, '') === realpathSync(path)) {
    throw new InputError(`${output} is the database itself. Name another file.`);
  }
  if (!force) throw new InputError(`${output} exists. Name another file, or replace it with --force.`);
}

async function copy(db: Database, path: string, temporary: string, stop: AbortSignal): Promise<void> {
  // All steps read one snapshot. Otherwise each commit of a run would start the copy again.
  db.exec('BEGIN; SELECT 1 FROM sqlite_schema');
  requireSound(db, path);
  await db.backup(resolve(temporary), {
    progress() {
      stop.throwIfAborted();
      return PAGES_PER_STEP;
    },
  });
  // A copy taken during a run would otherwise declare a log, which a reader needs the right to write for.
  connect(resolve(temporary)).exec('PRAGMA journal_mode = DELETE').close();
  syncFile(temporary);
}

/** Writes a whole copy of a database as one file, also during a run. */
export function backupDatabase(options: BackupOptions): Promise<void> {
  const { db: path = DEFAULT_DATABASE, output } = options;
  return interruptible(async (stop) => {
    const db = openReader(path);
    let release: (() => void) | undefined;
    try {
      checkTarget(path, options);
      release = takeLock(output);
      await replaceAtomically(output, async (temporary) => {
        await copy(db, path, temporary, stop);
        // A log left by the file that is replaced would be applied to the copy.
        for (const suffix of ['-wal', '-shm', '-journal']) rmSync(output + suffix, { force: true });
      });
    } catch (error) {
      throw explainFault(output, error);
    } finally {
      release?.();
      db.close();
    }
  });
}

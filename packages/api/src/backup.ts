import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '@csweep/core/errors';
import { DEFAULT_DATABASE, openReader } from '@csweep/store/database';
import { explainFault } from '@csweep/store/faults';
import { takeLock } from '@csweep/store/lock';

export interface BackupOptions {
  db?: string;
  output: string;
  /** Replace `output` if it exists. */
  force?: boolean;
}

/** Copying in one step reads one snapshot; in several, each commit of a run would start it again. */
const ALL_PAGES = 0x7fffffff;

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

/** Writes a whole copy of a database as one file, also during a run. */
export async function backupDatabase(options: BackupOptions): Promise<void> {
  const { db: path = DEFAULT_DATABASE, output } = options;
  const db = openReader(path);
  const draft = `${output}.${process.pid}.tmp`;
  let release: (() => void) | undefined;
  try {
    checkTarget(path, options);
    release = takeLock(output);
    await db.backup(draft, { progress: () => ALL_PAGES });
    const file = openSync(draft, 'r+');
    fsyncSync(file);
    closeSync(file);
    // A log left by the file that is replaced would be applied to the copy.
    for (const suffix of ['-wal', '-shm', '-journal']) rmSync(output + suffix, { force: true });
    renameSync(draft, output);
  } catch (error) {
    throw explainFault(output, error);
  } finally {
    if (existsSync(draft)) rmSync(draft);
    release?.();
    db.close();
  }
}

// SQLite goes on writing to a file that has been deleted or renamed, and the work would vanish with the process.

import { existsSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, parse } from 'node:path';
import { OperationError } from '@csweep/base';
import { syncFile } from '@csweep/base/system';
import type { Database } from './database';
import { realPath } from './real-path';

/** The database was taken away while it was being written, and all that it held has been saved as `copy`. */
export class RescuedDatabase extends OperationError {
  constructor(
    path: string,
    readonly copy: string,
  ) {
    super(
      `${path} or one of its side files was deleted, renamed or replaced while in use. All its results are in ${copy}; name that with --db.`,
    );
  }
}

/** Changes when a database's files are no longer the ones at its path. */
export function filesIdentity(path: string): string {
  if (!existsSync(path)) return '';
  const real = realPath(path);
  const files = ['', '-wal', '-shm'].map((suffix) =>
    statSync(real + suffix, { bigint: true, throwIfNoEntry: false }),
  );
  return files.map((file) => `${file?.dev}:${file?.ino}`).join();
}

/** Copies what is committed to a new file: beside the old one if that can be written, or else where the user will look. */
export function rescue(db: Database, path: string): Error {
  // A file that was only renamed has left its log behind, and is made whole.
  db.pragma('wal_checkpoint(TRUNCATE)');
  let failure: unknown;
  for (const folder of [dirname(path), '.', homedir(), tmpdir()]) {
    const named = (count: number): string =>
      join(folder, `${parse(path).name}.rescued${count > 1 ? `-${count}` : ''}.db`);
    let count = 1;
    while (existsSync(named(count))) count++;
    try {
      db.prepare('VACUUM INTO ?').run(realPath(named(count)));
      syncFile(named(count));
      return new RescuedDatabase(path, named(count));
    } catch (error) {
      failure = error;
    }
  }
  return new OperationError(
    `${path} was deleted, renamed or replaced while in use, and no copy could be saved: ${failure}`,
  );
}

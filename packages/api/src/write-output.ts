import {
  closeSync,
  existsSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { InputError, OperationError } from '@csweep/core/errors';

export type Chunks = Iterable<string | Uint8Array>;

const BLOCK_LENGTH = 1 << 16;
const SQLITE_HEADER = 'SQLite format 3\0';
const BAD_PATHS: Record<string, string> = {
  ENOENT: 'its folder does not exist. Create the folder first',
  ENOTDIR: 'part of its path is not a folder. Choose another path',
  EISDIR: 'it is a folder. Name a file',
  EACCES: 'permission is denied. Choose another path',
};

function* inBlocks(chunks: Chunks): Generator<string | Uint8Array> {
  let block = '';
  for (const chunk of chunks) {
    if (typeof chunk !== 'string') yield chunk;
    else block += chunk;
    if (block.length < BLOCK_LENGTH) continue;
    yield block;
    block = '';
  }
  if (block) yield block;
}

function isDatabase(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const header = Buffer.alloc(SQLITE_HEADER.length);
  const file = openSync(path, 'r');
  readSync(file, header);
  closeSync(file);
  return header.toString() === SQLITE_HEADER;
}

function writeAll(path: string, chunks: Chunks, mode?: number): void {
  const file = openSync(path, 'w', mode);
  try {
    for (const block of inBlocks(chunks)) writeFileSync(file, block);
  } finally {
    closeSync(file);
  }
}

function replaceFile(path: string, chunks: Chunks): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) {
    writeAll(path, chunks);
    return;
  }
  const target = existsSync(path) ? realpathSync(path) : path;
  if (isDatabase(target.replace(/[-.](wal|shm|journal|lock)$/, '')) || isDatabase(target)) {
    throw new InputError(`${path} belongs to a database, which output never replaces. Choose another file.`);
  }
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeAll(draft, chunks, existing?.mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Writes to a file, which changes only once all is written, or else to standard output until that closes. */
export async function writeOutput(chunks: Chunks, path?: string): Promise<void> {
  if (path === undefined || path === '-' || path === '/dev/stdout') {
    for (const block of inBlocks(chunks)) {
      if (await new Promise((resolve) => process.stdout.write(block, resolve))) return;
    }
    return;
  }
  try {
    replaceFile(path, chunks);
  } catch (error) {
    const { code = '', syscall, message } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    if (code in BAD_PATHS) throw new InputError(`cannot write ${path}: ${BAD_PATHS[code]}.`);
    throw new OperationError(`cannot write ${path}: ${message}`);
  }
}

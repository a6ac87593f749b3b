import { closeSync, openSync, readSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { InputError, OperationError } from '../errors';
import { readHeader } from './files';
import { heedSignals, interruptible } from './interruptible';
import { replaceAtomically, temporaryName } from './replace-file';

export type Chunks = Iterable<string | Uint8Array>;

const BLOCK_LENGTH = 1 << 16;
const COPY_BYTES = 1 << 20;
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
  return readHeader(path, SQLITE_HEADER.length).toString() === SQLITE_HEADER;
}

function writeAll(file: number, chunks: Chunks): void {
  for (const block of inBlocks(chunks)) writeFileSync(file, block);
}

async function closingAfter(file: number, use: (file: number) => void | Promise<void>): Promise<void> {
  try {
    await use(file);
  } finally {
    closeSync(file);
  }
}

async function copy(from: number, to: number, stop: AbortSignal): Promise<void> {
  const buffer = Buffer.allocUnsafe(COPY_BYTES);
  for (let at = 0, length = 1; length > 0; at += length) {
    length = readSync(from, buffer, 0, COPY_BYTES, at);
    writeFileSync(to, buffer.subarray(0, length));
    await heedSignals(stop);
  }
}

async function replaceFile(path: string, chunks: Chunks): Promise<void> {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile())
    return closingAfter(openSync(path, 'w'), (file) => writeAll(file, chunks));
  const target = existing ? realpathSync(path) : path;
  if (isDatabase(target.replace(/[-.](wal|shm|journal|lock)$/, '')) || isDatabase(target)) {
    throw new InputError(`${path} belongs to a database, which output never replaces. Choose another file.`);
  }
  // No signal handler can run while SQLite looks for the next row, which may take for ever. So the rows gather
  // in a file without a name, which goes with the process however that ends.
  const name = temporaryName(target);
  await closingAfter(openSync(name, 'w+', 0o600), (gathered) => {
    rmSync(name);
    writeAll(gathered, chunks);
    return interruptible((stop) =>
      replaceAtomically(target, (temporary) =>
        closingAfter(openSync(temporary, 'w', existing?.mode), (file) => copy(gathered, file, stop)),
      ),
    );
  });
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
    await replaceFile(path, chunks);
  } catch (error) {
    const { code = '', syscall, message } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    if (code in BAD_PATHS) throw new InputError(`cannot write ${path}: ${BAD_PATHS[code]}.`);
    throw new OperationError(`cannot write ${path}: ${message}`);
  }
}

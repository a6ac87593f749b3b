import { closeSync, fsyncSync, openSync, readSync } from 'node:fs';

/** Lends `use` an open file. */
export function withFile<T>(path: string, flags: string, use: (file: number) => T): T {
  const file = openSync(path, flags);
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

/** A file's first bytes, with zeros past its end. */
export function readHeader(path: string, length: number): Buffer {
  const header = Buffer.alloc(length);
  withFile(path, 'r', (file) => readSync(file, header));
  return header;
}

/** Returns once the file is on the disk. */
export const syncFile = (path: string): void => withFile(path, 'r+', fsyncSync);

import { fstatSync, readSync } from 'node:fs';
import { InputError, reading } from '../errors';
import { withFile } from './files';

const MAX_MEGABYTES = 256;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

/** Undefined if there are too many. A pipe or a device states no size, so it is read up to the limit. */
function readBytes(file: number): Buffer | undefined {
  const { size } = fstatSync(file);
  if (size > MAX_BYTES) return undefined;
  const bytes = Buffer.allocUnsafe((size || MAX_BYTES) + 1);
  let length = 0;
  for (let count = 1; count > 0 && length < bytes.length; length += count)
    count = readSync(file, bytes, length, bytes.length - length, null);
  return length > MAX_BYTES ? undefined : bytes.subarray(0, length);
}

/** A sweep file or an input file, as UTF-8. */
export function readText(path: string): string {
  const bytes = reading(path, () => withFile(path, 'r', readBytes));
  if (bytes) return new TextDecoder().decode(bytes);
  throw new InputError(`${path} is over the limit of ${MAX_MEGABYTES} MB. Let the study read it by itself.`);
}

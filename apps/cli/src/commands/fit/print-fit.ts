import { fstatSync, writeSync } from 'node:fs';
import type { RowSet } from '@csweep/analysis/rows';
import type { RowOptions } from '../../output/row-options';
import { formatOf, writeOutput, writeRows } from '../../output/write-rows';

/** Scripts call a fit in loops, and can be spared `process.stdout`. Returns the bytes that still need it. */
function writeDirectly(bytes: Buffer): Buffer {
  try {
    return fstatSync(1).isCharacterDevice() ? bytes : bytes.subarray(writeSync(1, bytes));
  } catch {
    // The stream waits for a full pipe, and reports any other fault.
    return bytes;
  }
}

/** JSON formats get the library's results whole, several as an array; the others get `rows`. */
export async function printFits(fits: object[], rows: RowSet, options: RowOptions): Promise<void> {
  const format = formatOf(options);
  if (format !== 'json' && format !== 'ndjson') return writeRows(rows, options);
  const texts =
    format === 'json'
      ? [JSON.stringify(fits.length === 1 ? fits[0] : fits, null, 2)]
      : fits.map((fit) => JSON.stringify(fit));
  const bytes = Buffer.from(`${texts.join('\n')}\n`);
  const rest = options.output === undefined ? writeDirectly(bytes) : bytes;
  if (rest.length > 0) await writeOutput([rest], options.output);
}

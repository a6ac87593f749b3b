import type { DrawnFit, RowSet } from '@csweep/analysis';
import type { RowOptions } from '../../output/row-options';
import { formatOf, writeOutput, writeRows } from '../../output/write-rows';
import type { FitFlags } from './options';

/** JSON formats get the library's results whole, several as an array; the others get `rows`. */
export async function printFits(fits: object[], rows: RowSet, options: RowOptions): Promise<void> {
  const format = formatOf(options);
  if (format !== 'json' && format !== 'ndjson') return writeRows(rows, options);
  const texts =
    format === 'json'
      ? [JSON.stringify(fits.length === 1 ? fits[0] : fits, null, 2)]
      : fits.map((fit) => JSON.stringify(fit));
  await writeOutput([`${texts.join('\n')}\n`], options.output);
}

/** Notes go to standard error, so that standard output holds only the result. */
export function printNotes(notes: readonly string[]): void {
  for (const note of notes) process.stderr.write(`${note}\n`);
}

/** What comes before any fit's result: its notes, and its picture if one is asked for. */
export async function noteAndDraw(fit: DrawnFit, { plot }: FitFlags): Promise<void> {
  printNotes(Array.isArray(fit) ? [...new Set(fit.flatMap(({ notes }) => notes))] : fit.notes);
  if (plot !== undefined) await (await import('@csweep/results')).plotFit(fit, { output: plot });
}

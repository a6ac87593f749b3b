import { type Command, InvalidArgumentError } from 'commander';
import type { RowOptions } from '../../output/row-options';

/** Parses `a,b`, adding to an earlier use of the option. A name with a comma goes in double quotes. */
export function columnNames(text: string, earlier: string[] = []): string[] {
  const names = (text.match(/\s*"[^"]*"|[^,]+/g) ?? []).map((name) => name.trim().replace(/^"(.*)"$/, '$1'));
  if (!names.some(Boolean)) throw new InvalidArgumentError('It must be column names, separated by commas.');
  return [...earlier, ...names.filter(Boolean)];
}

export type FitFlags = RowOptions & { plot?: string };

/** Declares `fit NAME <data>` with the options that fill the library's `ColumnOptions`, and `--plot`. */
export function fitMethod(fit: Command, name: string, description: string): Command {
  return fit
    .command(name)
    .description(description)
    .argument('<data>', 'a CSV file with a header')
    .requiredOption('--target <column>', 'the column to explain')
    .option('--predictors <columns>', 'such as a,b (default: all columns with no other role)', columnNames)
    .option('--categorical <columns>', 'columns whose numbers are codes for categories', columnNames)
    .option('--drop-missing', 'leave out rows that miss a used value, and say how many')
    .option('--plot <file>', 'also draw the result, as .svg, .png or .pdf')
    .hook('preAction', async (command) => {
      // A bad kind of file should stop the command before its work, not after.
      const { plot } = command.opts<FitFlags>();
      if (plot !== undefined) (await import('@csweep/results')).chartFormatOf({ output: plot }, '--plot');
    });
}

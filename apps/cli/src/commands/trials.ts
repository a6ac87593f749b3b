import type { TrialsOptions } from '@csweep/results';
import type { Command } from 'commander';
import { wholeNumber } from '../options';
import { addFilterOptions, nameList } from '../output/cell-options';
import { addRowOptions, type RowOptions } from '../output/row-options';

export function trialsCommand(program: Command): void {
  const command = program
    .command('trials')
    .description('print one row per trial of a sweep that has "keep: trials"');
  addFilterOptions(command, 'may be left out when the database holds one')
    .option('--columns <a,b>', 'print only these columns', nameList)
    .option('--errors', 'print only the trials that threw')
    .option('--limit <count>', 'print at most this many rows', wholeNumber(0));
  addRowOptions(command).action(async (sweep: string | undefined, options: TrialsOptions & RowOptions) => {
    const { openTrials } = await import('@csweep/results');
    const { writeCursor } = await import('../output/write-rows');
    await writeCursor(openTrials({ ...options, sweep }), options);
  });
}

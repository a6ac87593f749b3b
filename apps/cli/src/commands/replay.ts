import type { ReplayOptions, ReplayOutcome } from '@csweep/runner';
import type { Command } from 'commander';
import { databaseOption, wholeNumber } from '../options';
import { addRowOptions, type RowOptions } from '../output/row-options';
import { say } from '../report/words';

const OUTCOMES: Record<ReplayOutcome, string> = {
  matches: 'It matches the stored row.',
  differs: 'It differs from the stored row: the study has changed, or is not reproducible.',
  revised: 'The study has revised this cell since the stored row was computed.',
  unknown: 'The stored row has too few trials to compare it with.',
};

async function replay(sweep: string | undefined, options: ReplayOptions & RowOptions): Promise<void> {
  const { replayCell } = await import('@csweep/runner');
  const { showPoint } = await import('@csweep/sweep');
  const row = await replayCell({
    ...options,
    sweep,
    onCell: (params) => say(`Replaying ${showPoint(params)}`),
    onFailure: (message) => say(`It fails: ${message}`),
    onCompared: (outcome) => say(OUTCOMES[outcome]),
  });
  await (await import('../output/write-rows')).writeRows({ columns: Object.keys(row), rows: [row] }, options);
}

export function replayCommand(program: Command): void {
  const command = program
    .command('replay')
    .description('run one cell in the main thread, for a debugger; stores nothing')
    .argument('[sweep]', 'its name, if the database holds several')
    .option('--where <sql>', 'which cell; of those that match, the first failed one, or else the first')
    .option('--trial <number>', 'run only this trial, counted from 1, and print its values', wholeNumber(1))
    .addOption(databaseOption());
  addRowOptions(command).action(replay);
}

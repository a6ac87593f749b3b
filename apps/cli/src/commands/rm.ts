import { counted } from '@csweep/base';
import type { RemoveOptions } from '@csweep/results';
import type { Command } from 'commander';
import { databaseOption } from '../options';
import { say } from '../report/words';

export function rmCommand(program: Command): void {
  program
    .command('rm')
    .description('forget a sweep')
    .argument('<sweep>', 'its name')
    .option('--prune', 'also delete every result that no remaining sweep uses')
    .addOption(databaseOption())
    .action(async (sweep: string, options: RemoveOptions) => {
      const deleted = await (await import('@csweep/results')).removeSweep(sweep, options);
      say(
        `Removed ${sweep}; ${options.prune ? `deleted ${counted(deleted, 'result')}` : 'its results stay cached'}.`,
      );
    });
}

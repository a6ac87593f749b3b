import type { BackupOptions } from '@csweep/results';
import type { Command } from 'commander';
import { databaseOption } from '../options';
import { say } from '../report/words';

export function backupCommand(program: Command): void {
  program
    .command('backup')
    .description('copy a database to a single file, also during a run')
    .requiredOption('-o, --output <file>', 'the copy')
    .option('--force', 'replace the copy if it exists')
    .addOption(databaseOption())
    .action(async (options: BackupOptions) => {
      await (await import('@csweep/results')).backupDatabase(options);
      say(`Wrote ${options.output}.`);
    });
}

import type { Command } from 'commander';
import { databaseOption } from '../options';
import { addRowOptions, type RowOptions } from '../output/row-options';

export function statusCommand(program: Command): void {
  const command = program
    .command('status')
    .description("show each sweep's cells, failures, workers and time left")
    .argument('[sweep]', 'only this one')
    .addOption(databaseOption());
  addRowOptions(command).action(async (sweep: string | undefined, options: RowOptions & { db?: string }) => {
    await (await import('../report/status-report')).printStatus(sweep, options);
  });
}

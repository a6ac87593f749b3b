import type { Command } from 'commander';
import { addRowOptions, type RowOptions } from '../output/row-options';

export function studiesCommand(program: Command): void {
  const command = program
    .command('studies')
    .description("list the built-in studies, or one study's parameters and metrics")
    .argument('[study]', "a built-in study's name or a study file");
  addRowOptions(command).action(async (study: string | undefined, options: RowOptions) => {
    await (await import('../report/study-report')).printStudies(study, options);
  });
}

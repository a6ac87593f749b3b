import type { ReportOptions } from '@csweep/results';
import type { Command } from 'commander';
import { addFilterOptions } from '../output/cell-options';

export function reportCommand(program: Command): void {
  addFilterOptions(
    program.command('report').description('write the dashboard as one file that works offline'),
  )
    .option('-o, --output <file>', 'the file, or - for standard output', 'report.html')
    .action(async (sweep: string | undefined, options: ReportOptions) => {
      const { report } = await import('@csweep/results');
      await report({ ...options, sweep });
      if (options.output !== '-') console.error(`Wrote ${options.output}.`);
    });
}

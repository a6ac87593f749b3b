import type { ServeOptions } from '@csweep/results';
import type { Command } from 'commander';
import { wholeNumber } from '../options';
import { addFilterOptions } from '../output/cell-options';

export function serveCommand(program: Command): void {
  addFilterOptions(program.command('serve').description('serve the live, read-only dashboard'))
    .option('--port <n>', 'the port; 0 takes any free one (default: 8321)', wholeNumber(0))
    .option('--host <address>', 'where to listen; there is no password (default: 127.0.0.1)')
    .action(async (sweep: string | undefined, options: ServeOptions) => {
      const { serve } = await import('@csweep/results');
      const { url } = await serve({ ...options, sweep });
      console.log(url);
      console.error('The dashboard is at this address until you press Ctrl-C.');
      await new Promise(() => {});
    });
}

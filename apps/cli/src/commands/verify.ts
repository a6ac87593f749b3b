import type { VerifyOptions } from '@csweep/runner';
import type { Command } from 'commander';
import { addFilterOptions } from '../output/cell-options';
import { addRowOptions, type RowOptions } from '../output/row-options';

export function verifyCommand(program: Command): void {
  const command = program
    .command('verify')
    .description('rerun a sample of stored trials, and exit 1 if any differ');
  addFilterOptions(command, 'its name, if the database holds several').option(
    '--time <time>',
    'about how long to spend on trials (default: 10s)',
  );
  addRowOptions(command).action(async (sweep: string | undefined, options: VerifyOptions & RowOptions) => {
    const { verifySweep } = await import('@csweep/runner');
    const { printVerification } = await import('../report/verify-report');
    const verification = await verifySweep({ ...options, sweep });
    await printVerification(verification, options);
    if (verification.cells.some(({ matches }) => !matches)) process.exitCode = 1;
  });
}

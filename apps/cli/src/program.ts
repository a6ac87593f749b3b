import { Command } from 'commander';
import { version } from '../../../package.json';
import { fitCommand } from './commands/fit/fit';

/** Commands only declare themselves here. Each imports its work when it runs, which keeps start-up short. */
const COMMANDS: ((program: Command) => void)[] = [fitCommand];

export function createProgram(): Command {
  const program = new Command('csweep')
    .description('Resumable, reproducible Monte Carlo parameter sweeps')
    .version(version)
    .exitOverride();
  for (const declare of COMMANDS) declare(program);
  return program;
}

import { RELEASE } from '@csweep/base/system';
import { Command } from 'commander';
import { backupCommand } from './commands/backup';
import { compareCommand } from './commands/compare';
import { completionCommand } from './commands/completion';
import { fitCommand } from './commands/fit/fit';
import { initCommand } from './commands/init';
import { mergeCommand } from './commands/merge';
import { planCommand } from './commands/plan';
import { plotCommand } from './commands/plot';
import { queryCommand } from './commands/query';
import { replayCommand } from './commands/replay';
import { reportCommand } from './commands/report';
import { resumeCommand } from './commands/resume';
import { rmCommand } from './commands/rm';
import { runCommand } from './commands/run';
import { serveCommand } from './commands/serve';
import { sqlCommand } from './commands/sql';
import { statusCommand } from './commands/status';
import { studiesCommand } from './commands/studies';
import { thresholdCommand } from './commands/threshold';
import { trialsCommand } from './commands/trials';
import { verifyCommand } from './commands/verify';
import { workerCommand } from './commands/worker';

/** Commands only declare themselves here. Each imports its work when it runs, which keeps start-up short. */
const COMMANDS: ((program: Command) => void)[] = [
  runCommand,
  resumeCommand,
  planCommand,
  statusCommand,
  queryCommand,
  trialsCommand,
  compareCommand,
  thresholdCommand,
  plotCommand,
  reportCommand,
  serveCommand,
  sqlCommand,
  fitCommand,
  replayCommand,
  verifyCommand,
  mergeCommand,
  backupCommand,
  rmCommand,
  workerCommand,
  studiesCommand,
  initCommand,
  completionCommand,
];

export function createProgram(): Command {
  const program = new Command('csweep')
    .description('Resumable, reproducible Monte Carlo parameter sweeps')
    .version(RELEASE)
    .exitOverride();
  for (const declare of COMMANDS) declare(program);
  return program;
}

import { Command, type OutputConfiguration } from 'commander';
import { version } from '../../../package.json';
import { backupCommand } from './commands/backup';
import { compareCommand } from './commands/compare';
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
import { workerCommand } from './commands/worker';

/** Commands only declare themselves here. Each imports its work when it runs, which keeps start-up short. */
const COMMANDS: Record<string, (program: Command) => void> = {
  run: runCommand,
  resume: resumeCommand,
  plan: planCommand,
  status: statusCommand,
  query: queryCommand,
  compare: compareCommand,
  threshold: thresholdCommand,
  plot: plotCommand,
  report: reportCommand,
  serve: serveCommand,
  sql: sqlCommand,
  fit: fitCommand,
  replay: replayCommand,
  merge: mergeCommand,
  backup: backupCommand,
  rm: rmCommand,
  worker: workerCommand,
  studies: studiesCommand,
  init: initCommand,
};

/** Help avoids `process.stdout`, whose first use loads Node's streams and takes a sixth of the command's time. */
const HELP_OUTPUT: OutputConfiguration = {
  writeOut: (text) => process.getBuiltinModule('node:fs').write(1, text, () => {}),
  getOutHelpWidth: () => 80,
  getOutHasColors: () => false,
};

/** If the `first` argument names a command, the others are not declared. */
export function createProgram(first = ''): Command {
  const program = new Command('csweep')
    .description('Resumable, reproducible Monte Carlo parameter sweeps')
    .configureOutput(HELP_OUTPUT)
    .version(version)
    .exitOverride();
  for (const declare of Object.hasOwn(COMMANDS, first) ? [COMMANDS[first]] : Object.values(COMMANDS))
    declare(program);
  return program;
}

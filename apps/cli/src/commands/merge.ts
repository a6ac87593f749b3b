import { counted } from '@csweep/base';
import type { Command } from 'commander';
import { databaseOption } from '../options';
import { countsByKind, say } from '../report/words';

async function merge(files: string[], options: { db?: string }): Promise<void> {
  const { inputs, sweeps } = await (await import('@csweep/results')).mergeDatabases(files, options);
  for (const { input, added, extended, overlapping, conflicting, renamed, edited } of inputs) {
    say(`${input}: ${counted(added, 'result')} added, ${countsByKind({ extended, overlapping })}.`);
    for (const { from, to } of renamed)
      say(`  Its sweep "${from}" differs from the one of that name, and is kept as "${to}".`);
    for (const study of edited)
      say(
        `  It ran other code for study ${study}, under the same version. \`csweep verify\` checks that the trials agree.`,
      );
    if (conflicting > 0) {
      say(
        `  ${counted(conflicting, 'result')} differed and stayed as before: was the study edited under one version?`,
      );
      process.exitCode = 1;
    }
  }
  for (const { sweep, cells, unfinished, queued } of sweeps) {
    const state = queued ? 'not laid out yet; `csweep resume` does that' : countsByKind({ unfinished });
    say(`${sweep}: ${counted(cells, 'cell')}, ${state}.`);
  }
}

export function mergeCommand(program: Command): void {
  program
    .command('merge')
    .description('combine databases, such as shards, into the one named by --db')
    .argument('<databases...>', 'these are only read')
    .addOption(databaseOption())
    .action(merge);
}

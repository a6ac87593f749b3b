import type { Command } from 'commander';
import { say, shellWord } from '../report/words';

export function initCommand(program: Command): void {
  program
    .command('init')
    .description(
      'write a starter sweep file, and a study of your own if the name ends in .ts, .js, .py or .R',
    )
    .argument('[name]', "a built-in study's name, a name for the sweep, or a study file to create")
    .action(async (name: string | undefined) => {
      const files = await (await import('@csweep/runner')).writeStarter(name);
      say(
        `Wrote ${new Intl.ListFormat('en-GB').format(files)}. Run it with: csweep run ${shellWord(files[0])}`,
      );
    });
}

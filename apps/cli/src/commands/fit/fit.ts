import type { Command } from 'commander';

/** Each declares one method under `fit`, with `fitMethod`. */
const METHODS: ((fit: Command) => void)[] = [];

export function fitCommand(program: Command): void {
  const fit = program.command('fit').description('apply a method of causal inference to your own data');
  for (const declare of METHODS) declare(fit);
}

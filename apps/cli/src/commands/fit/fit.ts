import type { Command } from 'commander';
import { anchorMethod } from './anchor';
import { confoundingMethod } from './confounding';
import { icpMethod } from './icp';

/** Each declares one method under `fit`, with `fitMethod`. */
const METHODS: ((fit: Command) => void)[] = [icpMethod, anchorMethod, confoundingMethod];

export function fitCommand(program: Command): void {
  const fit = program.command('fit').description('apply a method of causal inference to your own data');
  for (const declare of METHODS) declare(fit);
}

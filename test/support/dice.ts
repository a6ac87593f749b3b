import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, workspace } from './workspace';

export const AWKWARD = ['</script><img src=x onerror="window.hacked=1">', '=1+1', 'a_b & 50%'];

/** A workspace with the sweep `dice.json` of the fixture study, not yet run. */
export function diceSweep(sweep) {
  return workspace({
    'dice.ts': readFileSync(join(root, 'test/fixtures/results/dice.ts'), 'utf8'),
    'dice.json': { study: './dice.ts', stop: { trials: 200 }, ...sweep },
  });
}

/** The same after its run, which fails the cells with p above 1. */
export function diceResults(sweep) {
  const space = diceSweep(sweep);
  space.run('run', 'dice.json', '--workers', '1');
  return space;
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, until, workspace } from './workspace';

export const MOODY = readFileSync(join(root, 'test/fixtures/studies/moody.ts'), 'utf8');

/** A workspace whose `sweep.json` runs the study that can be slow or misbehave. */
export function moody(sweep, env) {
  const space = workspace({ 'moody.ts': MOODY, 'sweep.json': { study: './moody.ts', ...sweep } }, env);
  const savedTrials = () =>
    JSON.parse(space.run('status', '--format', 'json').stdout || '[]')[0]?.trials ?? 0;

  /** Starts the sweep and waits until some trials are on disk. */
  async function underWay(...args) {
    const run = space.start('run', 'sweep.json', ...args);
    await until(() => savedTrials() > 0);
    return run;
  }

  /** The rows of an undisturbed run. */
  function reference() {
    space.ok('run', 'sweep.json', '--db', 'reference.db', '--workers', '8');
    return space.bits('--db', 'reference.db');
  }

  return { ...space, savedTrials, underWay, reference };
}

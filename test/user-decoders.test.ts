import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startRedis } from './support/redis';
import { root, workspace } from './support/workspace';

const MARGINAL = readFileSync(join(root, 'examples/marginal.ts'), 'utf8');
const SWEEP = {
  study: 'icp-mac',
  grid: { decoder: ['./marginal.ts'], design: ['gaussian', 'ensemble'] },
  fixed: { m: 5, k: 2, n: 20, sigma2: 1 },
  stop: { trials: 600 },
};
const FILES = { 'marginal.ts': MARGINAL, 's.json': SWEEP };

test('a decoder gives the same bits on any number of workers, and runs again only when its code changes', () => {
  const { ok, write, bits, json } = workspace(FILES);
  ok('run', 's.json', '--workers', '1');
  ok('run', 's.json', '--workers', '2', '--db', 'two.db');
  expect(bits('--db', 'two.db')).toEqual(bits());
  expect(bits()).toMatchObject([{ decoder: './marginal.ts', upper_union: null }, { state: 'done' }]);
  const before = json('query');
  write('marginal.ts', `// A comment.\n${MARGINAL}`);
  ok('run', 's.json');
  expect(json('query')).toEqual(before);
  write('marginal.ts', MARGINAL.replace('slice(0, k)', 'slice(0, k - 1)'));
  ok('run', 's.json');
  expect(bits().map(({ p_err }) => p_err)).toEqual([1, 1]);
});

test('plan times the cells of a decoder, and finds them once they have run', () => {
  const { ok, json } = workspace(FILES);
  expect(json('plan', 's.json')).toMatchObject([{ new: 2, seconds: expect.any(Number) }]);
  ok('run', 's.json');
  expect(json('plan', 's.json')).toMatchObject([{ new: 0, done: 2 }]);
});

test('a Redis worker that is given the file decodes as this machine does', async () => {
  const redis = await startRedis();
  const { ok, start, bits } = workspace(FILES, { CSWEEP_REDIS_URL: redis.url });
  start('worker', '--workers', '1', '--decoder', 'marginal.ts');
  const run = start('run', 's.json', '--workers', '0', '--redis');
  expect(await run.exited, run.output.stderr).toBe(0);
  ok('run', 's.json', '--db', 'local.db');
  expect(bits()).toEqual(bits('--db', 'local.db'));
});

test('a file that exports no decoder is refused before anything runs', () => {
  const { run } = workspace({ ...FILES, 'marginal.ts': 'export default () => [0];' });
  expect(run('run', 's.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('does not export a decoder'),
  });
});

import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root, workspace } from './support/workspace';

const data = (name) => join(root, 'examples/data', name);

test('a quick command gives what the whole program gives, with its bytecode or without', () => {
  const { dir, path, ok, run } = workspace({ 'other/package.json': { type: 'module' } });
  ok('run', '--study', 'confounding', '-p', 'd=3,4', '--stop', 'trials=10', '--workers', '1');
  // As on another release of Node.
  cpSync(join(root, 'dist'), path('other/dist'), {
    recursive: true,
    filter: (name) => !/\.js\.v/.test(name),
  });
  symlinkSync(join(root, 'node_modules'), path('other/node_modules'));
  for (const args of [
    ['--help', 'run'],
    ['help', 'fit'],
    ['status'],
    ['query', '--over', 'd'],
    ['query', '--format', 'parquet'],
    ['sql', "SELECT '漢字' AS a, 1 AS b"],
    ['fit', 'anchor', data('greenhouse.csv'), '--target', 'growth', '--anchors', 'house', '--lambda', '5'],
    ['fit', 'confounding', data('greenhouse.csv'), '--target', 'grwth'],
    ['fit', 'icp', data('greenhouse.csv'), '--target', 'growth', '--env', 'house'],
  ]) {
    const { status, stdout, stderr } = run(...args);
    expect(status, stderr).toBe(args.includes('grwth') ? 2 : 0);
    for (const entry of ['other/dist/main.js', 'other/dist/cli.js']) {
      const other = spawnSync(process.execPath, [entry, ...args], { cwd: dir, encoding: 'utf8' });
      expect(other, `${entry} ${args}`).toMatchObject({ status, stdout, stderr });
    }
  }
});

test('V8 accepts the bytecode that the build made', () => {
  const { run, path, write } = workspace({}, { NODE_OPTIONS: '--require ./watch.cjs' });
  write(
    'watch.cjs',
    `const { prototype } = require('node:vm').Script;
    const { runInThisContext } = prototype;
    prototype.runInThisContext = function () {
      require('node:fs').appendFileSync('rejected', this.cachedDataRejected + ' ');
      return runInThisContext.call(this);
    };`,
  );
  expect(run('--help').status).toBe(0);
  // The command's script, and its thread's.
  expect(run('run', '--study', 'confounding', '--stop', 'trials=1', '--workers', '1').status).toBe(0);
  expect(readFileSync(path('rejected'), 'utf8')).toBe('false false false ');
});

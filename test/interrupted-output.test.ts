import { readdirSync, readFileSync, watch } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { moody } from './support/moody';

/** Signals its own process at the first turn of the event loop in which the command has a file under way. */
const signalOnce = (signal, pattern) => `
  import { readdirSync } from 'node:fs';
  const look = () => readdirSync('.').some((name) => ${pattern}.test(name))
    ? process.kill(process.pid, '${signal}')
    : setImmediate(look).unref();
  look();`;

test.each(['SIGINT', 'SIGTERM'])('%s leaves the target of every writing command as it was', (signal) => {
  const env = {};
  const { ok, run, write, path, dir } = moody({ grid: { x: '1..9000' }, stop: { trials: 1 } }, env);
  ok('run', 'sweep.json');
  const few = ['--where', 'x < 9'];
  for (const [pattern, ...args] of [
    [/tmp$/, 'query', '-o', 'old.csv'],
    [/tmp$/, 'report', ...few, '-o', 'old.csv'],
    [/tmp$/, 'plot', ...few, '--format', 'json', '-o', 'old.csv'],
    [/lock$/, 'backup', '--force', '-o', 'old.csv'],
    [/lock$/, 'merge', 'results.db', '--db', 'all.db'],
  ]) {
    write('old.csv', 'old');
    write('signal.mjs', signalOnce(signal, pattern));
    env.NODE_OPTIONS = `--import ${pathToFileURL(path('signal.mjs'))}`;
    const before = readdirSync(dir);
    expect(run(...args).signal, args[0]).toBe(signal);
    // SQLite's own empty log goes with the next reader.
    env.NODE_OPTIONS = '';
    ok('status');
    expect([readdirSync(dir), readFileSync(path('old.csv'), 'utf8')], args[0]).toEqual([before, 'old']);
  }
});

test('Ctrl-C ends an export whose next row never comes', async () => {
  const { ok, start, dir } = moody({ stop: { trials: 1 } });
  ok('run', 'sweep.json');
  const endless =
    'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n WHERE i < 5e4';
  const { child, exited } = start('sql', endless, '-o', 'out.csv');
  const watcher = watch(
    dir,
    (event, name) => event === 'change' && name.includes('out') && child.kill('SIGINT'),
  );
  expect(await exited.finally(() => watcher.close())).toBe('SIGINT');
  expect(readdirSync(dir).filter((name) => name.includes('out'))).toEqual([]);
});

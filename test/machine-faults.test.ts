import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { MOODY, moody } from './support/moody';
import { cli, until } from './support/workspace';

/** Sleeps for about four seconds on two workers. */
const SLOW = { grid: { x: '1..4' }, fixed: { ms: 2 }, stop: { trials: 1000 } };

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s saves, says how to resume and exits %i', async (signal, status) => {
  const { underWay, json, ok, bits, reference, dir } = moody(SLOW);
  const run = await underWay('--workers', '1');
  run.child.kill(signal);
  expect(await run.exited).toBe(status);
  expect(run.output.stderr).toContain('csweep resume sweep');
  expect(json('status')[0]).toMatchObject({ live: false, partial: expect.toSatisfy((count) => count > 0) });
  expect(readdirSync(dir).filter((name) => name.startsWith('results'))).toEqual(['results.db']);
  ok('resume', '--workers', '8');
  expect(bits()).toEqual(reference());
});

test('during a run readers work and a second writer is refused; kill -9 frees the lock and leaves no orphan', async () => {
  const { underWay, run, ok, json, bits, write, path, reference } = moody({
    ...SLOW,
    stop: { trials: 2500 },
  });
  write('moody.ts', `${MOODY}\n(await import('node:fs')).writeFileSync('pid', String(process.pid));`);
  const first = await underWay('--workers', '1');
  const workerPid = Number(readFileSync(path('pid'), 'utf8'));
  const second = run('resume');
  expect(second.status).toBe(1);
  expect(second.stderr).toContain(`process ${first.child.pid} on`);
  expect(json('status')).toMatchObject([{ live: true, workers: [{ threads: 1 }] }]);
  expect(json('query')).toHaveLength(4);
  ok('backup', '-o', 'copy.db');
  first.child.kill('SIGKILL');
  await first.exited;
  expect(workerPid).not.toBe(first.child.pid);
  await until(
    () =>
      !/^[^Z]/.test(
        spawnSync('ps', ['-o', 'stat=', '-p', String(workerPid)], { encoding: 'utf8' }).stdout.trim(),
      ),
  );
  expect(json('status')[0].live).toBe(false);
  const expected = reference();
  for (const db of ['results.db', 'copy.db']) {
    ok('resume', '--db', db, '--workers', '16');
    expect(bits('--db', db)).toEqual(expected);
  }
});

test('a hang-up and closed pipes do not disturb a run', async () => {
  const { underWay, bits, write, reference } = moody(SLOW);
  write('moody.ts', MOODY.replace('sleep(ms);', "sleep(ms), console.log('trial');"));
  const run = await underWay('--workers', '2');
  expect(run.output.stdout).toBe('');
  run.child.stdout.destroy();
  run.child.stderr.destroy();
  run.child.kill('SIGHUP');
  expect(await run.exited).toBe(0);
  expect(bits()).toEqual(reference());
});

test('the time limit ends a run in the middle of an endless task', () => {
  const { run, json } = moody({ grid: { x: [0, 1] }, fixed: { fault: 'hang' }, stop: { trials: 500 } });
  const { status, stderr } = run('run', 'sweep.json', '--time-limit', '3s', '--workers', '2');
  expect(status).toBe(75);
  expect(stderr).toContain('time limit');
  expect(json('status')).toMatchObject([{ failed: 0, done: expect.toBeOneOf([0, 1]) }]);
});

test('a sweep that is stopped while its grid is laid out can be resumed', async () => {
  const { start, ok, json } = moody({ grid: { x: '1..60000' }, stop: { trials: 1 } });
  const run = start('run', 'sweep.json');
  await until(() => run.output.stderr.includes('Laying out'));
  run.child.kill('SIGKILL');
  await run.exited;
  expect(json('status')).toMatchObject([{ cells: 60_000 }]);
  ok('resume', '--shard', '1/3', '--db', 'results.db');
  // A stored layout is counted where it lies, and one under another name is made cell by cell.
  const counts = (...flags) =>
    json('plan', 'sweep.json', ...flags).map((plan) => [plan.new, plan.done, plan.seconds > 0]);
  expect(counts()).toEqual(counts('--name', 'other'));
  expect(ok('run', 'sweep.json').stderr).not.toContain('Laying out');
  expect(json('status')).toMatchObject([{ done: 60_000, queued: false }]);
});

test('a full disk stops the run with a clear message, and it resumes once there is room', () => {
  const { dir, ok, bits, json, reference } = moody({
    grid: { x: '1..600' },
    fixed: { ms: 0.01 },
    stop: { trials: 150 },
  });
  // A limit on the size of files, in blocks of 512 bytes, makes writes fail as a quota does.
  const limited = ['-c', 'ulimit -f 1000; exec "$@"', 'sh', process.execPath, cli, 'run', 'sweep.json'];
  const { status, stderr } = spawnSync('sh', limited, { cwd: dir, encoding: 'utf8' });
  expect(status, stderr).toBe(1);
  expect(stderr).toMatch(/disk is full.*csweep resume/);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(json('status')[0].done).toBeLessThan(600);
  ok('resume', '--workers', '8');
  expect(bits()).toEqual(reference());
});

test('on a network file system there is no write-ahead log, and a long reader delays commits but loses nothing', async () => {
  const env = {};
  const space = moody(SLOW, env);
  const pretend = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
    fs.statfsSync = () => ({ type: 0x6969 }); syncBuiltinESMExports();`;
  space.write('nfs.mjs', pretend);
  env.NODE_OPTIONS = `--import ${pathToFileURL(space.path('nfs.mjs'))}`;
  const run = await space.underWay('--workers', '2');
  const reader = new Database(space.path('results.db'), { readonly: true });
  expect(reader.pragma('journal_mode', { simple: true })).toBe('delete');
  reader.exec('BEGIN; SELECT * FROM moody');
  expect(existsSync(space.path('results.db-wal'))).toBe(false);
  await new Promise((resolve) => setTimeout(resolve, 1500));
  reader.close();
  expect(await run.exited).toBe(0);
  expect(space.bits()).toEqual(space.reference());
});

test("the default worker count follows a scheduler's allocation", () => {
  const { json } = moody({ stop: { trials: 1 } }, { SLURM_CPUS_PER_TASK: '1' });
  expect(json('plan', 'sweep.json')[0].workers).toBe(1);
});

import { readdirSync, readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { moody } from './support/moody';

const SWEEP = { grid: { x: '1..10', p: [0.3, 0.6] }, stop: { precision: 0.1 } };
const shardFile = (index) => `results.shard-${index}-of-3.db`;

test('merged shards equal one run; a missing one is pending; merging again changes nothing', () => {
  const { ok, bits, json, path, dir, reference } = moody(SWEEP);
  for (const index of [1, 2, 3]) ok('run', 'sweep.json', '--shard', `${index}/3`);
  expect(ok('resume', '--db', shardFile(1)).stderr).toContain('ran 0 trials');
  const inputs = () =>
    readdirSync(dir).flatMap((name) =>
      name.includes('shard') ? [name, readFileSync(path(name), 'hex')] : [],
    );
  const before = inputs();
  ok('merge', shardFile(1), shardFile(2));
  const [missing] = json('status', '--db', shardFile(3));
  expect(missing.cells).toBeGreaterThan(0);
  expect(json('status')).toMatchObject([{ cells: 20, pending: missing.cells, shard: null }]);
  ok('merge', shardFile(3));
  expect(bits()).toEqual(reference());
  const everything = () =>
    ['moody', 'moody_cache', 'runs', 'sweeps'].map((table) => json('sql', `SELECT * FROM ${table}`));
  const merged = everything();
  expect(ok('merge', shardFile(3), shardFile(1), shardFile(1)).stderr).toContain(
    `0 results added, 0 extended, ${missing.cells} overlapping`,
  );
  expect(everything()).toEqual(merged);
  expect(inputs()).toEqual(before);
});

test('editing the grid moves no cell to another shard', () => {
  const { ok } = moody(SWEEP);
  ok('run', 'sweep.json', '--shard', '2/3');
  expect(ok('run', 'sweep.json', '--shard', '2/3', '-p', 'x=9,4,2,3').stderr).toContain('ran 0 trials');
});

test('merge keeps the longer run of a cell, in either order', async () => {
  const { underWay, ok, bits, reference } = moody({
    grid: { x: '1..2' },
    fixed: { ms: 2 },
    stop: { trials: 1500 },
  });
  const run = await underWay('--workers', '1');
  run.child.kill('SIGKILL');
  await run.exited;
  const expected = reference();
  expect(ok('merge', 'results.db', 'reference.db', '--db', 'a.db').stderr).toMatch(/[12] extended/);
  ok('merge', 'reference.db', 'results.db', '--db', 'b.db');
  expect([bits('--db', 'a.db'), bits('--db', 'b.db')]).toEqual([expected, expected]);
});

test('different sweeps of one name are both kept, once', () => {
  const { ok, json, bits } = moody(SWEEP);
  ok('run', 'sweep.json', '--db', 'a.db');
  ok('run', 'sweep.json', '--db', 'b.db', '-p', 'x=10,11');
  expect(ok('merge', 'a.db', 'b.db', 'b.db').stderr).toContain('kept as "sweep-2"');
  expect(json('status').map(({ sweep, done }) => [sweep, done])).toEqual([
    ['sweep', 20],
    ['sweep-2', 4],
  ]);
  expect(bits('sweep-2')).toEqual(bits('--db', 'b.db'));
  ok('merge', 'results.db', '--db', 'b.db');
  expect(json('status', '--db', 'b.db').map(({ sweep }) => sweep)).toEqual(['sweep', 'sweep-2']);
});

/** Makes a database as a kill during the layout of `sweep.json` with these flags would leave it. */
function queueOnly({ ok, path }, db, ...flags) {
  ok('run', 'sweep.json', '--db', db, ...flags);
  const file = new Database(path(db));
  const { name, spec, shard } = file.prepare('SELECT * FROM sweeps').get();
  const request = { spec: JSON.parse(spec), shard: JSON.parse(shard), files: path('.') };
  ok('rm', name, '--prune', '--db', db);
  file.prepare('INSERT INTO queued_sweeps VALUES (?, ?)').run(name, JSON.stringify(request));
  file.close();
}

test('merge carries over a sweep that was never laid out, and bad options do not make resume forget it', () => {
  const space = moody(SWEEP);
  const { ok, run, bits, reference } = space;
  queueOnly(space, 'a.db', '--shard', '1/3');
  expect(ok('merge', 'a.db', 'a.db').stderr).toContain('sweep: 20 cells, not laid out yet');
  expect(run('resume', '--stop', 'metric=nothing').status).toBe(2);
  ok('resume');
  expect(bits()).toEqual(reference());
});

test('a queued sweep joins its laid-out twin and stays apart from any other, in whatever order they come', () => {
  const space = moody(SWEEP);
  const { ok, json } = space;
  queueOnly(space, 'queued.db');
  ok('run', 'sweep.json', '--db', 'twin.db');
  ok('run', 'sweep.json', '--db', 'other.db', '-p', 'x=11');
  const merged = (...inputs) => {
    const db = inputs.join('+');
    for (const input of [...inputs, ...inputs]) ok('merge', `${input}.db`, '--db', db);
    return json('status', '--db', db).map(({ sweep, cells, queued }) => `${sweep} ${cells} ${queued}`);
  };
  expect(merged('queued', 'twin')).toEqual(['sweep 20 false']);
  expect(merged('twin', 'queued')).toEqual(['sweep 20 false']);
  expect(merged('queued', 'other')).toEqual(['sweep-2 2 false', 'sweep 20 true']);
  expect(merged('other', 'queued')).toEqual(['sweep 2 false', 'sweep-2 20 true']);
});

test('rm keeps results cached, and with --prune only those that another sweep uses', () => {
  const { ok, json } = moody(SWEEP);
  ok('run', 'sweep.json');
  ok('run', 'sweep.json', '--name', 'part', '-p', 'x=1');
  const part = json('query', 'part');
  ok('rm', 'sweep');
  expect(ok('run', 'sweep.json').stderr).toContain('ran 0 trials');
  expect(ok('rm', 'sweep', '--prune').stderr).toContain('deleted 18 results');
  expect(json('query')).toEqual(part);
});

test('backup replaces a file only when told to, and never the database', () => {
  const { ok, run, json } = moody(SWEEP);
  ok('run', 'sweep.json');
  expect(run('backup', '-o', 'moody.ts').status).toBe(2);
  expect(run('backup', '-o', './results.db', '--force').status).toBe(2);
  expect(run('backup', '-o', '.', '--force').stderr).toContain('is a folder');
  ok('backup', '-o', 'moody.ts', '--force');
  expect(json('query', '--db', 'moody.ts')).toEqual(json('query'));
});

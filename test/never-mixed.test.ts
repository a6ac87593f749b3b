import { cpSync, readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { runSmall, smallStudy } from './support/small-study';
import { workspace } from './support/workspace';

const refused = (cause) => ({
  status: 2,
  stderr: expect.stringMatching(new RegExp(`${cause}.*raise the study's version`, 's')),
});

test.each([
  ['its trials', smallStudy('100 + rng.normal()')],
  ['one cell of many', smallStudy('rng.normal() + (p.a === 17 ? 1e-9 : 0)')],
  ['its chunks', smallStudy(undefined, 'chunkSize: 1000')],
  [
    'a parameter',
    smallStudy(
      'rng.normal() + p.shift',
      'params: z.object({ a: z.number(), shift: z.number().default(50) })',
    ),
  ],
])('an edit to %s under one version is refused, and changes nothing', (_, edited) => {
  const { ok, run, write, path } = workspace({ 's.ts': smallStudy() });
  ok(...runSmall('1..30', 100));
  const before = readFileSync(path('results.db'));
  write('s.ts', edited);
  expect(run('resume', '--stop', 'trials=200')).toMatchObject(refused("the study's code has changed"));
  expect(readFileSync(path('results.db')).equals(before)).toBe(true);
});

test('a harmless edit goes on to the bits of a fresh run; verify and replay tell it from a harmful one', () => {
  const { ok, run, write, bits, json } = workspace({ 's.ts': smallStudy() });
  ok(...runSmall('1,2', 100));
  write('s.ts', smallStudy('1 * rng.normal()'));
  ok('resume', '--stop', 'trials=300');
  ok(...runSmall('1,2', 300, '--db', 'fresh.db'));
  expect(bits()).toEqual(bits('--db', 'fresh.db'));
  write('s.ts', smallStudy('p.a * rng.normal()'));
  const { status, stdout } = run('verify', '--format', 'json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout).sort((p, q) => p.a - q.a)).toMatchObject([
    { a: 1, trials: 300, matches: true },
    { a: 2, matches: false },
  ]);
  expect(json('verify', '--where', 'a = 1')).toHaveLength(1);
  expect(ok('replay', '--where', 'a = 1').stderr).toContain('It matches');
  expect(ok('replay', '--where', 'a = 2').stderr).toContain('It differs');
});

test('a long cell is checked by its first trials alone, and not at all when nothing has changed', () => {
  const counting = (trial) =>
    smallStudy(`(appendFileSync('calls', '.'), ${trial})`, '', "import { appendFileSync } from 'node:fs';");
  const { ok, write, path } = workspace({ 's.ts': counting('rng.normal()') });
  ok(...runSmall(1, 2000));
  new Database(path('results.db')).exec('UPDATE _results_1 SET seconds = 3600').close();
  const callsOfResume = () => {
    write('calls', '');
    ok('resume');
    return readFileSync(path('calls')).length;
  };
  expect(callsOfResume()).toBe(0);
  write('s.ts', counting('1 * rng.normal()'));
  // One for the check, and three passes of the test that new code is reproducible.
  expect(callsOfResume()).toSatisfy((calls) => calls >= 1 && calls <= 1 + 3 * 1024);
  expect(callsOfResume()).toBe(0);
});

test('a change in a package that an imported package needs is noticed', () => {
  const { ok, run, write } = workspace({
    's.ts': smallStudy('outer.shift + rng.normal()', '', "import outer from 'outer';"),
    'node_modules/outer/package.json': { dependencies: { inner: '1' } },
    'node_modules/outer/index.js': "module.exports = require('inner');",
    'node_modules/inner/index.js': 'exports.shift = 0;',
  });
  ok(...runSmall(1, 50));
  write('node_modules/inner/index.js', 'exports.shift = 100;');
  expect(run(...runSmall(1, 100))).toMatchObject(refused('a package or a file that it uses has changed'));
});

test('comments and formatting rerun nothing, also without a version', () => {
  const source = smallStudy(undefined, 'version: undefined');
  const { ok, write } = workspace({ 's.ts': source });
  ok(...runSmall(1, 50));
  write('s.ts', `// A note.\n${source.replaceAll("'", '"').replaceAll(', ', ',\r\n  ')}`);
  expect(ok(...runSmall(1, 50)).stderr).toContain('ran 0 trials');
});

test('a copied folder runs its own study, also from a database in a folder below', () => {
  const { ok, write, path, json } = workspace({ 'first/s.ts': smallStudy('1'), 'first/out/keep': '' });
  ok('run', '--study', 'first/s.ts', '-p', 'a=1', '--stop', 'trials=10', '--db', 'first/out/r.db');
  cpSync(path('first'), path('copy'), { recursive: true });
  write('first/s.ts', smallStudy('1000'));
  ok('resume', '--stop', 'trials=20', '--db', 'copy/out/r.db');
  expect(json('query', '--db', 'copy/out/r.db')).toMatchObject([{ trials: 20, x: 1 }]);
});

test('an edited skip is heeded in a large grid', () => {
  const { ok, write, json } = workspace({
    's.ts': smallStudy(undefined, "skip: (p) => p.a > 3 && 'too big'"),
  });
  ok(...runSmall('1..20001', 1));
  write('s.ts', smallStudy(undefined, "skip: (p) => p.a > 5 && 'too big'"));
  ok(...runSmall('1..20001', 1));
  expect(json('status')).toMatchObject([{ cells: 5, done: 5 }]);
});

test('a revision reruns just its cells, and a new exact value none; another sweep reads as it did', () => {
  const { ok, write, bits } = workspace({ 's.ts': smallStudy() });
  for (const name of ['one', 'two']) ok(...runSmall('1..3', 100, '--name', name));
  const before = bits('one');
  write(
    's.ts',
    smallStudy(
      'rng.normal() + (p.a === 2 ? 100 : 0)',
      'revision: (p) => +(p.a === 2), exact: { twice: (p) => 2 * p.a }',
    ),
  );
  expect(ok('resume', 'one').stderr).toMatch(/has revised 1 cell.*ran 100 trials/s);
  expect(bits('one')).toMatchObject([
    { ...before[0], twice: 2 },
    { x: expect.closeTo(100, 0), twice: 4 },
    { ...before[2], twice: 6 },
  ]);
  expect(bits('two')).toMatchObject(before);
});

test.each([
  ['Math.random', 'prepare: () => ({ trial: () => ({ x: Math.random() }) })'],
  ['a random set-up', 'prepare() { const x = Math.random(); return { trial: () => ({ x }) }; }'],
  ['carried state', 'prepare() { let x = 0; return { trial: (rng) => ({ x: (x += rng.normal()) }) }; }'],
])('a study with %s is told that it is not reproducible, once, and still runs', (_, prepare) => {
  const { ok } = workspace({ 's.ts': smallStudy('', prepare).replace('x:  }', 'x: 0 }') });
  expect(ok(...runSmall(1, 100)).stderr).toMatch(/not reproducible.*1 of 1 cell done/s);
  expect(ok(...runSmall(1, 200)).stderr).not.toContain('reproducible');
});

test.each([
  ['are shorter than a chunk', 'chunkSize: 4096', []],
  [
    'have gone unequally far',
    '',
    ["UPDATE _results_1 SET state = 'partial', trials = 64, _checkpoint = '[64,[64,0,0,0]]'"],
  ],
])('merge sees that two results of one cell differ when they %s', (_, keys, edits) => {
  const { ok, run, write, path } = workspace({ 's.ts': smallStudy(undefined, keys) });
  expect(ok(...runSmall(1, 1000, '--db', 'one.db')).stderr).not.toContain('reproducible');
  write('s.ts', smallStudy('100', keys));
  ok(...runSmall(1, 1000, '--db', 'two.db'));
  for (const sql of edits) new Database(path('two.db')).exec(sql).close();
  expect(run('merge', 'one.db', 'two.db', '--db', 'all.db')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('1 result differed'),
  });
});

test('a failed cell that is tried again after a fix starts over', () => {
  const { ok, run, write, json } = workspace({ 's.ts': smallStudy('rng.uniform() < 0.02 ? Number.NaN : 0') });
  expect(run(...runSmall('1..3', 1000)).status).toBe(1);
  write('s.ts', smallStudy('1'));
  ok('resume', '--retry-failed');
  expect(json('query').map(({ x }) => x)).toEqual([1, 1, 1]);
});

test('computed imports and import.meta.resolve work, and an edit behind one is noticed', () => {
  const head = `const [file, pack] = ['shift.mjs', 'pack'];
    const { shift } = await import('./lib/' + file); const { ten } = await import(pack);
    const own = (await import(import.meta.resolve('./lib/one.mjs'))).one;`;
  const { ok, run, write, json } = workspace({
    's.ts': smallStudy('shift + ten + own', '', head),
    'lib/shift.mjs': 'export const shift = 100;',
    'lib/one.mjs': 'export const one = 1;',
    'lib/notes.yaml': 'not: code',
    'node_modules/pack/package.json': { type: 'module', exports: { import: './main.js' } },
    'node_modules/pack/main.js': 'export const ten = 10;',
  });
  ok(...runSmall(1, 5));
  expect(json('query')).toMatchObject([{ x: 111 }]);
  write('lib/shift.mjs', 'export const shift = 200;');
  expect(run('resume').status).toBe(2);
});

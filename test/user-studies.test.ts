import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { root, workspace } from './support/workspace';

const study = (body, head = '') => `import { defineStudy, file, z } from 'csweep';\n${head}
export default defineStudy({ name: 'mine', metrics: { y: 'mean' }, params: z.object({}), ${body} });`;
const run = (file, ...more) => ['run', '--study', file, '--stop', 'trials=40', ...more];

test.each(['s.ts', 's.js', 's.mjs', 'a folder/é.mts'])(
  '%s runs with no build and no node_modules',
  (name) => {
    const { ok, json } = workspace({
      [name]: study('prepare: ({ seed }) => ({ trial: () => ({ y: seed }) })'),
    });
    ok(...run(name, '-p', 'seed=3,4'));
    expect(json('query').map(({ y }) => y)).toEqual([3, 4]);
  },
);

test.each([
  ['a few names, after their use', '', "import { file, IntractableError, z as schema } from 'csweep';"],
  [
    'the whole library',
    "import * as all from 'csweep'; const { file, IntractableError, z: schema } = all;",
    '',
  ],
])('files, defaults and declined cells work in a study that imports %s', (_, head, foot) => {
  const { run, json } = workspace({
    'y.txt': '7',
    's.ts': `${head}
      export default {
        name: 'mine',
        metrics: { y: 'mean' },
        params: schema.object({ x: schema.number().describe('Any'), data: file(Number).default('y.txt') }),
        prepare({ x, data }) {
          if (x < 30) throw new IntractableError('too hard');
          return { trial: () => ({ y: data }) };
        },
      };
      ${foot}`,
  });
  expect(run('run', '--study', 's.ts', '-p', 'x=1..30', '--workers', '1').status).toBe(1);
  expect(json('query', '--where', 'x >= 29')).toMatchObject([{ failure: 'too hard (s.ts:7:29)' }, { y: 7 }]);
  expect(json('sql', "SELECT shape ->> '$.params[0].description' AS x FROM studies")).toEqual([{ x: 'Any' }]);
});

test('batch, asynchronous and plain trials give the same bits; null is not observed', () => {
  const forms = {
    plain: 'prepare: () => ({ trial: (rng) => ({ y: rng.normal(), never: null }) })',
    slow: 'prepare: async () => ({ trial: async (rng) => ({ y: await rng.normal(), never: null }) })',
    batch: 'prepare: () => ({ batch(rng, trials, { y }) { while (trials--) y.add(rng.normal()); } })',
  };
  const [first, ...others] = Object.values(forms).map((form) => {
    const { ok, bits } = workspace({
      's.ts': study(`version: 1, chunkSize: 16, metrics: { y: 'mean', never: 'rate' }, ${form}`),
    });
    ok(...run('s.ts'));
    return bits();
  });
  expect(first).toMatchObject([{ trials: 40, y: expect.any(Number), never: null, never_hi: null }]);
  expect(others).toEqual([first, first]);
});

test('without a version, an edit to a local import gives new cells, says so, and stops resume', () => {
  const space = workspace({
    's.ts': study(
      'prepare: () => ({ trial: () => ({ y: value }) })',
      "import { value } from './lib/value.js';",
    ),
    'lib/value.ts': 'export const value: number = 1;',
  });
  space.ok(...run('s.ts'));
  space.write('lib/value.ts', 'export const value: number = 2;');
  expect(space.run('resume')).toMatchObject({ status: 2, stderr: expect.stringContaining('has changed') });
  expect(space.ok(...run('s.ts')).stderr).toContain('so its cells are new');
  expect(space.json('query')).toMatchObject([{ y: 2 }]);
  expect(space.json('sql', 'SELECT y FROM mine_cache ORDER BY y')).toEqual([{ y: 1 }, { y: 2 }]);
});

test('with a version, a changed default is refused until the version is raised', () => {
  const source = (version, fallback) =>
    study(
      `version: ${version}, params: z.object({ a: z.number().default(${fallback}) }), prepare: ({ a }) => ({ trial: () => ({ y: a }) })`,
    );
  const space = workspace({ 's.ts': source(1, 5) });
  space.ok(...run('s.ts'));
  space.write('s.ts', source(1, 6));
  expect(space.run(...run('s.ts'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('the default of a'),
  });
  space.write('s.ts', source(1, 5).replace('.default(5)', '.optional()'));
  space.run(...run('s.ts', '-p', 'a=1', '--db', 'optional.db'));
  space.write('s.ts', source(1, 5));
  expect(space.run(...run('s.ts', '--db', 'optional.db')).stderr).toContain('the default of a');
  space.write('s.ts', source(2, 6));
  space.ok(...run('s.ts'));
  expect(space.json('query')).toMatchObject([{ a: 6, y: 6 }]);
});

test('files, lists, booleans, transforms and unset values reach the study and come back in rows', () => {
  const params = `z.object({ data: file(), set: file((text) => new Set(text)), on: z.boolean(), w: z.array(z.number()),
    double: z.number().transform((x) => 2 * x).default(4), extra: z.number().optional() })`;
  const trial = '({ y: data.length + set.size + on + w[1] + double + (extra ?? 0) })';
  const { ok, json } = workspace({
    'in/s.ts': study(
      `params: ${params}, prepare: ({ data, set, on, w, double, extra }) => ({ trial: () => ${trial} })`,
    ),
    'in/a.txt': 'aab',
    'in/b.txt': 'abc',
    'in/s.yaml':
      'study: s.ts\ngrid: { set: [a.txt, b.txt], extra: [null, 100] }\nfixed: { data: a.txt, on: true, w: [0, 10], double: 4 }',
  });
  ok('run', 'in/s.yaml');
  expect(json('query').map(({ y }) => y)).toEqual([24, 124, 25, 125]);
  expect(json('query')[0]).toMatchObject({ data: 'a.txt', on: true, w: [0, 10], double: 4, extra: null });
});

test('a timer that a study leaves running does not keep the command alive', () => {
  const source = study('prepare: () => ({ trial: () => ({ y: 1 }) })', 'setInterval(() => {}, 1000);');
  expect(workspace({ 's.ts': source }).ok(...run('s.ts')).stderr).toContain('1 of 1 cell done');
});

test('a study finds its own packages and its own folder', () => {
  const head = `import { three } from 'esm'; import cjs from 'cjs'; import { readFileSync } from 'node:fs';
    import { far } from './lib/far';
    const near = Number(readFileSync(new URL('./near.txt', import.meta.url), 'utf8'));`;
  const { ok, json } = workspace({
    'p/s.ts': study('prepare: () => ({ trial: () => ({ y: three + cjs.ten + near + far }) })', head),
    'p/near.txt': '100',
    'p/lib/far.ts': "export const far: number = +require('fs').readFileSync(__dirname + '/far.txt', 'utf8');",
    'p/lib/far.txt': '1000',
    'p/node_modules/esm/package.json': { type: 'module', exports: { import: './main.js' } },
    'p/node_modules/esm/main.js': 'export const three = 3;',
    'p/node_modules/cjs/index.js': 'exports.ten = 10;',
  });
  ok(...run('p/s.ts'));
  expect(json('query')).toMatchObject([{ y: 1113 }]);
});

test.each([
  [study('prepare: () => ({ trial: () => ({ y: 1 ) })'), /s\.ts:3:\d+: Expected/],
  [study('prepare() {}', 'missing();'), /missing is not defined \(s\.ts:2:1\)/],
  [study('prepare() {}', "import 'left-pad';"), /s\.ts:2:\d+: Could not resolve "left-pad"/],
  [study('prepare() {}', 'type T = 1;\n\n missing(import.meta.url);'), /not defined \(s\.ts:4:2\)/],
  ['export const x = 1;', /default export/],
  [study("metrics: { y: 'average' }, prepare() {}"), /rate, mean, median/],
  [study("metrics: { trials: 'mean' }, prepare() {}"), /"trials" clashes/],
  [study('prepare() {}, chunksize: 5'), /Did you mean "chunkSize"/],
  [study('prepare() {}, skip: () => null.x'), /TypeError.*\(s\.ts:3:/],
])('a broken study is bad input: %#', (source, message) => {
  const { status, stderr } = workspace({ 's.ts': source }).run(...run('s.ts'));
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each([
  [[], 'sweep.yaml'],
  [['dice.ts'], 'dice.yaml'],
  [['confounding'], 'confounding.yaml'],
])('what init %j writes runs, and is never overwritten', (args, file) => {
  const space = workspace();
  space.ok('init', ...args);
  space.ok('run', file, '--stop', 'trials=5');
  expect(space.json('status')[0].done).toBeGreaterThan(1);
  expect(space.run('init', ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('exists') });
});

test('the library runs and queries a sweep, and lets the process end', () => {
  const { dir, json } = workspace({
    'main.mjs': `import { query, runSweep } from '${pathToFileURL(join(root, 'dist/index.js'))}';
      const result = await runSweep({ study: ${JSON.stringify(join(root, 'examples/coin.ts'))}, grid: { p: [0.2, 0.7] } });
      console.log(JSON.stringify({ result, rows: await query({ sweep: result.sweep }) }));`,
  });
  const { stdout, stderr } = spawnSync(process.execPath, ['main.mjs'], { cwd: dir, encoding: 'utf8' });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toMatchObject({ result: { outcome: 'complete', done: 2 }, rows: json('query') });
});

import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { moody } from './support/moody';
import { root, workspace } from './support/workspace';

const SWEEP = {
  study: 'icp-mac',
  grid: { m: [4, 8], k: ['any', 2], sigma2: [1, 9], estimator: ['plain', 'auto'] },
  fixed: { n: 40 },
  stop: { precision: 0.02, max_trials: 300_001 },
};

test('1, 2 and 7 workers give the same rows', () => {
  const { ok, bits } = workspace({ 's.json': SWEEP });
  const [one, ...others] = ['1', '2', '7'].map((workers) => {
    ok('run', 's.json', '--workers', workers, '--db', `${workers}.db`);
    return bits('--db', `${workers}.db`);
  });
  expect(one).toHaveLength(16);
  expect(new Set(one.map((row) => row.stopped_by))).toEqual(new Set(['precision', 'max_trials']));
  expect(others).toEqual([one, one]);
});

test('a single cell that is spread over workers gives the rows of one worker', () => {
  const { ok, bits, reference } = moody({ grid: { p: 0.2 }, stop: { precision: 0.01 } });
  ok('run', 'sweep.json', '--workers', '1');
  expect(bits()).toEqual(reference());
});

test.each([
  ['precision=0.2', 'precision=0.02', true],
  ['trials=2001', 'trials=9003', true],
  ['precision=0.02', 'precision=0.2', false],
  ['events=400', 'precision=0.05', false],
])('a run under %s and then %s equals a fresh one', (first, second, continues) => {
  const { ok, bits, json } = moody({ grid: { p: [0.2, 0.6] }, stop: { max_trials: 1e6 } });
  ok('run', 'sweep.json', '--stop', first);
  const { stderr } = ok('run', 'sweep.json', '--stop', second);
  ok('run', 'sweep.json', '--stop', second, '--db', 'fresh.db');
  expect(bits()).toEqual(bits('--db', 'fresh.db'));
  expect(stderr).toContain('0 added, 0 dropped, 2 reopened');
  const [{ ran }] = json('sql', "SELECT progress ->> 'trials' AS ran FROM runs ORDER BY id DESC LIMIT 1");
  expect(ran < json('status')[0].trials).toBe(continues);
});

test('a finished sweep does no trials, a wider one only the new cells, and a narrower one forgets nothing', () => {
  const { ok, write, json } = moody({
    grid: { x: { from: 0.1, to: 0.3, step: 0.1 } },
    stop: { trials: 100 },
  });
  const edit = (x) =>
    write('sweep.json', { study: './moody.ts', grid: { x }, fixed: { p: 0.5 }, stop: { trials: 100 } });
  ok('run', 'sweep.json');
  const before = json('query');
  expect(ok('run', 'sweep.json').stderr).toContain('ran 0 trials');
  expect(ok('resume').stderr).toContain('ran 0 trials');
  edit([0.3, 0.4]);
  expect(json('plan', 'sweep.json')).toMatchObject([{ cells: 2, new: 1, done: 1 }]);
  expect(ok('run', 'sweep.json').stderr).toMatch(/1 added, 2 dropped, 0 reopened.*ran 100 trials/s);
  edit([0.1, 0.2, 0.3]);
  expect(ok('run', 'sweep.json').stderr).toContain('ran 0 trials');
  expect(json('query')).toEqual(before);
});

test("a second sweep shares results, and never changes the first one's rows", () => {
  const { ok, json } = moody({ grid: { x: [1, 2] }, stop: { trials: 1001 } });
  ok('run', 'sweep.json');
  const before = json('query');
  expect(ok('run', 'sweep.json', '--name', 'same', '-p', 'x=2,3').stderr).toContain('ran 1,001 trials');
  ok('run', 'sweep.json', '--name', 'more', '--stop', 'trials=5000');
  expect(json('query', 'sweep')).toEqual(before);
  expect(json('sql', 'SELECT sweep, sum(trials) AS n FROM moody GROUP BY 1 ORDER BY 1')).toEqual([
    { sweep: 'more', n: 10_000 },
    { sweep: 'same', n: 2002 },
    { sweep: 'sweep', n: 2002 },
  ]);
});

test('a design file counts by its content, and is not needed to resume', () => {
  const design = 'x1,x2,env\n1,0.5,a\n-1,2,a\n0.25,1,b\n3,-1,b\n';
  const sweep = (path) => ({
    name: 's',
    study: 'icp-mac',
    grid: { design: path, sigma2: 1 },
    stop: { trials: 2000 },
  });
  const { ok, write, path, bits } = workspace({
    'in/a.csv': design,
    'in/a.json': sweep('a.csv'),
    'b.json': sweep('b.csv'),
  });
  write('b.csv', `\ufeff${design.replaceAll(',', ';').replaceAll('.', ',').replaceAll('\n', '\r\n')}`);
  ok('run', 'in/a.json');
  expect(bits()).toMatchObject([{ design: 'a.csv', m: 2, envs: 2 }]);
  expect(ok('run', 'b.json').stderr).toContain('ran 0 trials');
  write('b.csv', design.replace('3,', '4,'));
  expect(ok('run', 'b.json').stderr).toContain('1 added, 1 dropped');
  rmSync(path('b.csv'));
  ok('resume', '--stop', 'trials=50000');
  expect(bits()).toMatchObject([{ state: 'done', trials: 50_000 }]);
});

test('helper axes show in rows but not in identity', () => {
  const sweep = {
    grid: { a: [1, 2], b: [2, 1] },
    derive: { x: 'a / b + p' },
    where: 'a + b < 9',
    stop: { trials: 50 },
  };
  const { ok, bits } = moody(sweep);
  expect(ok('run', 'sweep.json').stderr).toContain('4 of 4 cells done; ran 150 trials');
  const rows = bits();
  expect(rows.map(({ a, b, x }) => [a, b, x])).toEqual([
    [1, 2, 1],
    [1, 1, 1.5],
    [2, 2, 1.5],
    [2, 1, 2.5],
  ]);
  expect(rows[1].size).toBe(rows[2].size);
});

test('a study that moved along with its database is found', () => {
  const study = readFileSync(join(root, 'examples/coin.ts'), 'utf8');
  const { ok, path } = workspace({ 'old/coin.ts': study });
  ok('run', '--study', 'old/coin.ts', '-p', 'p=0.5', '--db', 'old/r.db');
  renameSync(path('old'), path('new'));
  expect(ok('resume', '--db', 'new/r.db', '--stop', 'trials=9000').stderr).toContain('1 of 1 cell done');
});

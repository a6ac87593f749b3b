import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runSmall, smallStudy } from './support/small-study';
import { workspace } from './support/workspace';

test('run counts the cells that end at max_trials, and plan and status say what to add', () => {
  const sweep = { study: './s.ts', grid: { a: [0, 0.1, 0.9] }, stop: { max_trials: 2000 } };
  const { ok } = workspace({
    's.ts': smallStudy('rng.bernoulli(p.a)', "metrics: { x: 'rate' }"),
    's.json': sweep,
  });
  const advises = ({ stdout }) => {
    expect(stdout).toMatch(/1 cell \(a=0\) cannot meet .* Add stop.floor or stop.abs_precision/);
    expect(stdout).toMatch(/1 cell \(a=0.1\) cannot meet .* Raise stop.max_trials/);
    expect(stdout).not.toContain('a=0.9');
  };
  advises(ok('plan', 's.json'));
  expect(ok('run', 's.json').stderr.trim().split('\n').at(-1)).toContain('2 cells ended at max_trials');
  advises(ok('status'));
  advises(ok('plan', 's.json'));
});

test("plan does not take a worker's slow first trial for the usual one", () => {
  const sleep = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, isCold ? 200 : 2)';
  const { json } = workspace({
    's.ts': smallStudy(`(${sleep}, isCold = false, rng.normal())`, '', 'let isCold = true;'),
    's.json': { study: './s.ts', grid: { a: '1..1000' }, stop: { trials: 1000 } },
  });
  // The sleeps add up to 2,000 s. One cell of twenty at the cold pace would make that 12,000 s.
  const [{ seconds }] = json('plan', 's.json', '--workers', '1');
  expect(seconds).toBeGreaterThan(1900);
  expect(seconds).toBeLessThan(7000);
});

test('rows stay inside marked bounds: once marked, under another rule, and in a replay', () => {
  const study = (low, high) =>
    smallStudy(
      'false',
      `metrics: { x: 'rate' }, chunkSize: 10,
       exact: { low: { value: () => 1e-17, beside: 'x', ${low} }, high: { value: () => 1e-15, beside: 'x', ${high} } }`,
    );
  const { ok, write, json } = workspace({ 's.ts': study('', '') });
  const inside = [{ x: 1e-17, x_lo: 1e-17, x_hi: 1e-15 }];
  ok(...runSmall(1, 100));
  expect(json('query')[0].x_hi).toBeGreaterThan(0.03);
  write('s.ts', study("bound: 'lower'", "bound: 'upper'"));
  expect(ok('resume').stderr).toContain('ran 0 trials');
  expect(json('query')).toMatchObject(inside);
  expect(ok('resume', '--stop', 'max_trials=100').stderr).toContain('ran 0 trials');
  expect(json('query')).toMatchObject(inside);
  ok('resume', '--stop', 'trials=200');
  expect(json('query')).toMatchObject(inside);
  expect(json('replay')).toMatchObject(inside);
});

test('failures that differ only in their trial are one reason', () => {
  const { run, json } = workspace({
    's.ts': smallStudy(
      'rng.bernoulli(0.05) ? fail() : 1',
      '',
      "const fail = () => { throw new Error('\\x1b[2Jbad'); };",
    ),
  });
  run(...runSmall('1..5', 1000));
  expect(json('status')[0].failures).toMatchObject([
    { cells: 5, message: expect.stringMatching(/^trial \d+: /) },
  ]);
});

test('a replay prints no terminal escapes of an error', () => {
  const { run } = workspace({
    's.ts': smallStudy('fail()', '', "const fail = () => { throw new Error('\\x1b[2Jbad'); };"),
  });
  run(...runSmall(1, 1));
  const { stderr } = run('replay');
  expect(stderr).toContain('[2Jbad');
  expect(stderr).not.toContain('\x1b');
});

test('every simulator is disposed of, also when workers share a cell', () => {
  const prepare = `prepare() { appendFileSync('log', '+');
    return { trial: (rng) => ({ x: rng.normal() }), dispose: () => appendFileSync('log', '-') }; }`;
  const { ok, path } = workspace({
    's.ts': smallStudy('0', prepare, "import { appendFileSync } from 'node:fs';"),
  });
  ok(...runSmall('1,2', 3e6, '--workers', '3'));
  const [made, disposed] = ['+', '-'].map((sign) => readFileSync(path('log'), 'utf8').split(sign).length - 1);
  expect(made).toBeGreaterThan(2);
  expect(disposed).toBe(made);
});

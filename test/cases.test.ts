import { expect, test } from 'vitest';
import { smallStudy } from './support/small-study';
import { workspace } from './support/workspace';

const PARAMS = `params: z.object({ n: z.int(), df: z.union([z.number(), z.literal('none')]).default(3), on: z.boolean().default(false),
  age: z.string().default('all'), method: z.string().default('mean') })`;
const space = (files) => workspace({ 's.ts': smallStudy('p.n', PARAMS), ...files });
const sweep = (rest) => `study: ./s.ts\nstop: { trials: 3 }\n${rest}`;
const pick = (rows, ...names) => rows.map((row) => names.map((name) => row[name]));

test('cases join grids, vary slowest and are one axis; adding one runs only that', () => {
  const written = (more) =>
    sweep(
      `cases: [{ n: 20, df: 5 }, { n: [100, 200] }, { n: 20, df: 5 }${more}]\ngrid: { method: [a, b] }\nwhere: df > 2`,
    );
  const { ok, json, write } = space({ 's.yaml': written('') });
  ok('run', 's.yaml');
  expect(pick(json('query'), 'case', 'df', 'method', 'x')).toEqual([
    ['n=20, df=5', 5, 'a', 20],
    ['n=20, df=5', 5, 'b', 20],
    ['n=100', 3, 'a', 100],
    ['n=100', 3, 'b', 100],
    ['n=200', 3, 'a', 200],
    ['n=200', 3, 'b', 200],
  ]);
  write('s.yaml', written(', { case: 1..2, n: 7 }'));
  expect(ok('run', 's.yaml').stderr).toContain('2 added, 0 dropped');
  expect(pick(json('query', '--over', 'method'), 'case', 'n').at(-1)).toEqual(['1..2', 7]);
});

test('a table of cases, however it is saved, gives the cells of the list', () => {
  const { ok, bits } = space({
    'list.yaml': sweep('cases: [{ n: 20, df: 2.5, on: true, age: "18..65" }, { n: 30, df: none, age: "7" }]'),
    'table.yaml': sweep('cases: cases.csv'),
    'cases.csv':
      '\ufeffMy scenarios;;;\r\nN;DF;on;Age;Notes\r\n20;2,5;TRUE;18..65;as in 2019\r\n;;;\r\n30;none;;7;\r\n',
  });
  ok('run', 'list.yaml');
  expect(ok('run', 'table.yaml').stderr).toContain('2 done, 0 to run');
  expect(bits('table')).toEqual(bits('list'));
});

test("a table of cases keeps a text's digits, and takes R's NA and a choice in capitals", () => {
  const { ok, json } = space({
    's.yaml': sweep('cases: cases.csv'),
    'cases.csv': '"","case","n","df","on","age"\n"1","01",20,NA,NA,"007"\n"2","1.50",30,"None",TRUE,NA\n',
  });
  ok('run', 's.yaml');
  expect(pick(json('query'), 'case', 'df', 'on', 'age')).toEqual([
    ['01', 3, false, '007'],
    ['1.50', 'none', true, 'NA'],
  ]);
});

test('plan counts the cells of the cases, as run makes them', () => {
  const { ok, json } = space({
    's.yaml': sweep('cases: [{ n: 20 }, { n: [30, 40] }]\ngrid: { df: [1, 2] }'),
  });
  expect(json('plan', 's.yaml')).toMatchObject([{ cells: 6, new: 6 }]);
  ok('run', 's.yaml');
  expect(json('plan', 's.yaml')).toMatchObject([{ cells: 6, done: 6 }]);
});

test('a range is a label to a text parameter, and log-spaced whole numbers are rounded and count once', () => {
  const { ok, json } = space({
    's.yaml': sweep('grid: { age: "18..65", n: { from: 1, to: 10, points: 7, scale: log } }'),
  });
  ok('run', 's.yaml');
  expect(pick(json('query'), 'age', 'n')).toEqual([1, 2, 3, 5, 7, 10].map((n) => ['18..65', n]));
});

test.each([
  ['cases: []', /must be a list of mappings/],
  ['cases: [{ n: 1 }]\ngrid: { n: 2 }', /"n" is under both cases and grid/],
  ['cases: [{ n: 1, dff: 2 }]', /cases.dff is not a parameter.*"df"/],
  ['cases: [{ n: 1, case: a }, { n: 2, case: a }]', /two different cases are called "a"/],
  ['cases: [{ n: 1..99999999999 }]', /over 100,000 cases/],
  ['cases: gone.csv', /cannot read .*gone.csv/],
  ['grid: { n: 1 }\npaired: [metod]', /Did you mean "method"/],
  ['grid: { n: 1 }\nkeep: all', /it must be trials/],
])('%j is refused', (text, message) => {
  expect(space({ 's.yaml': sweep(text) }).run('run', 's.yaml')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root, workspace } from './support/workspace';

const fixture = (name) => join(root, 'test/fixtures/icp', name);
const command = (name, ...args) => [
  'fit',
  'icp',
  fixture(`${name}.csv`),
  '--target',
  'y',
  '--env',
  'env',
  ...args,
];
const greenhouse = [
  'fit',
  'icp',
  join(root, 'examples/data/greenhouse.csv'),
  '--target',
  'growth',
  '--env',
  'house',
];

it('prints the reference result as JSON', () => {
  const run = JSON.parse(readFileSync(fixture('three_env.json'), 'utf8')).runs.paper_1;
  const { estimate, accepted, variables } = workspace().json(...command('three_env', '--test', 'chow'));
  expect(estimate).toEqual(['x2', 'x3']);
  expect(accepted).toEqual([
    ['x2', 'x3'],
    ['x1', 'x2', 'x3'],
  ]);
  expect(variables).toEqual(
    run.variable_pvalues.map((p, j) => ({
      name: `x${j + 1}`,
      p_value: expect.closeTo(p, 8),
      lo: expect.closeTo(run.ci_lower[j], 8),
      hi: expect.closeTo(run.ci_upper[j], 8),
    })),
  );
});

it('explains a rejected model in every format', () => {
  const { ok } = workspace();
  expect(ok(...command('model_rejected')).stdout).toContain('The model is rejected');
  const { stdout, stderr } = ok(...command('model_rejected', '--format', 'json'));
  expect(JSON.parse(stdout)).toMatchObject({ estimate: null, accepted: [] });
  expect(stderr).toContain('The model is rejected');
});

it('says what became of a text predictor and what a size limit assumes', () => {
  const { stdout, stderr } = workspace().ok(...greenhouse, '--max-size', '2');
  expect(stdout).toContain('Direct causes found: light, water.');
  expect(stdout).toContain('soil=loam');
  expect(stderr).toMatch(/indicator[\s\S]*no more causes than that/);
});

it('gives hidden-variable estimates that an offset does not move', () => {
  const { json } = workspace();
  const [base, offset] = ['offset_base', 'offset_1e6'].map(
    (name) => json(...command(name, '--hidden')).variables,
  );
  for (const j of base.keys()) expect(offset[j].coefficient).toBeCloseTo(base[j].coefficient, 6);
  const { beta } = JSON.parse(readFileSync(fixture('two_env.json'), 'utf8')).hidden;
  expect(json(...command('two_env', '--hidden', '--no-intercept')).variables[0].coefficient).toBeCloseTo(
    beta[0],
    8,
  );
});

it.each([
  [['--test', 'exact'], 'robust, normal, chow, ks'],
  [['--alpha', '5'], 'between 0 and 1'],
  [['--hidden', '--test', 'ks'], 'cannot be used with'],
  [['--no-intercept'], 'needs --hidden'],
])('exits 2 on %j', (args, message) => {
  expect(workspace().run(...command('two_env', ...args))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root, workspace } from './support/workspace';

const read = (path) => readFileSync(join(root, path), 'utf8');

test("the page on a simulation study shows the example's own files", () => {
  const page = read('docs/simulation-study.md');
  for (const name of ['estimators.ts', 'estimators.yaml'])
    expect(page).toContain(
      `file=${name}\n${read(`examples/estimators/${name}`).replace(/^#.*\n/, '')}\`\`\``,
    );
});

test("the example gives the sample mean's known bias, standard error and RMSE", () => {
  const { ok, json } = workspace();
  ok('run', join(root, 'examples/estimators/estimators.yaml'), '-p', 'n=20', '-p', 'outliers=0.1');
  const [row] = json(
    'query',
    '--columns',
    'bias,bias_se,bias_n,emp_se,emp_se_se,rmse,rmse_se,errors',
    '--where',
    "method = 'mean'",
  );
  // One value has the mean 0.3 and the mean square 0.9 + 0.1 · 18.
  const variance = (2.7 - 0.09) / 20;
  const truths = { bias: 0.3, emp_se: Math.sqrt(variance), rmse: Math.sqrt(variance + 0.09) };
  for (const [name, truth] of Object.entries(truths))
    expect(Math.abs(row[name] - truth)).toBeLessThan(4 * row[`${name}_se`]);
  expect(row).toMatchObject({
    bias_se: expect.closeTo(row.emp_se / Math.sqrt(5000), 10),
    bias_n: 5000,
    errors: 0,
  });
});

test('a group has a standard error only if its cells are independent', () => {
  const { ok, json } = workspace();
  ok('run', join(root, 'examples/estimators/estimators.yaml'), '-p', 'outliers=0', '--stop', 'trials=100');
  const errors = (...flags) => json('query', '--columns', 'bias_se', ...flags).map((row) => row.bias_se);
  const ofMeans = errors('--where', "method = 'mean'");
  expect(errors('--group-by', 'method')[0]).toBeCloseTo(Math.hypot(...ofMeans) / 2, 12);
  expect(errors('--group-by', 'n')).toEqual([null, null]);
});

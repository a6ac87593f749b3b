import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root, workspace } from './support/workspace';

function rowsOf(example) {
  const { ok, json } = workspace();
  ok('run', join(root, 'examples', `${example}.yaml`));
  const rows = json('query');
  return (where) => rows.find((row) => Object.entries(where).every(([name, value]) => row[name] === value));
}

/** The published figure is a simulation of the same size, rounded, so four standard errors of the difference. */
function expectFigure(row, metric, figure) {
  const error = (Math.SQRT2 * (row[`${metric}_hi`] - row[`${metric}_lo`])) / (2 * 1.96);
  expect(Math.abs(row[metric] - figure), JSON.stringify(row)).toBeLessThan(4 * error + 0.0005);
}

test('experiment 1: a second proxy recovers anchor regression', () => {
  const cell = rowsOf('anchor/proxy-noise');
  for (const [rho, population, small, large] of [
    [0.05, 1.073, 1.274, 0.796],
    [0.1, 1.011, 0.956, 0.773],
    [0.25, 0.886, 0.785, 0.767],
    [0.5, 0.793, 0.769, 0.765],
  ]) {
    expect(cell({ rho, method: 'par' }).population_risk).toBeCloseTo(population, 3);
    expect(cell({ rho, method: 'xpar' }).population_risk).toBeCloseTo(0.765133534824, 10);
    expectFigure(cell({ rho, method: 'xpar', n: 250 }), 'risk', small);
    expectFigure(cell({ rho, method: 'xpar', n: 2500 }), 'risk', large);
  }
  expect(cell({ method: 'ols' }).population_risk).toBeCloseTo(1.14858027178, 10);
  expectFigure(cell({ rho: 0.05, method: 'xpar', n: 250 }), 'nonconvex', 0.65);
  expectFigure(cell({ rho: 0.1, method: 'xpar', n: 250 }), 'nonconvex', 0.39);
});

test('experiment 2: a misjudged ρ misstates the worst case', () => {
  const cell = rowsOf('anchor/misjudged-noise');
  for (const [rho, loss, worst] of [
    [0.05, 0.391, 0.682],
    [0.4, 0.602, 0.609],
    [1, 0.79, 0.665],
  ]) {
    expectFigure(cell({ rho, method: 'par' }), 'loss', loss);
    expectFigure(cell({ rho, method: 'par' }), 'worst_risk', worst);
  }
  expectFigure(cell({ method: 'ols' }), 'worst_risk', 0.711);
});

test('experiment 3: one proxy shifts weight to the anti-causal predictors', () => {
  const cell = rowsOf('anchor/anti-causal');
  for (const [method, causal, antiCausal] of [
    ['ar', 0.133, 0.039],
    ['xpar', 0.133, 0.039],
    ['par', 0.058, 0.064],
  ]) {
    expectFigure(cell({ method, predictor: 1 }), 'coefficient', causal);
    expectFigure(cell({ method, predictor: 6 }), 'coefficient', antiCausal);
  }
});

test('experiment 4: targeting wins only if the shift comes', () => {
  const cell = rowsOf('anchor/targeting');
  for (const [method, shifted, still] of [
    ['ols', 2.298, 1.727],
    ['ar', 2.21, 2.079],
    ['tar', 1.917, 2.331],
  ]) {
    expectFigure(cell({ method, shifted: true }), 'mean_risk', shifted);
    expectFigure(cell({ method, shifted: false }), 'mean_risk', still);
  }
});

test('the estimate of confounding correlates with the truth as reported', () => {
  const cell = rowsOf('confounding/estimation');
  for (const [d, figure] of [
    [10, 0.82],
    [20, 0.89],
    [50, 0.93],
    [100, 0.92],
  ]) {
    const { beta, estimate, beta_squared, estimate_squared, squared_error } = cell({ d });
    const covariance = (beta_squared + estimate_squared - squared_error) / 2 - beta * estimate;
    const correlation =
      covariance / Math.sqrt((beta_squared - beta ** 2) * (estimate_squared - estimate ** 2));
    expect(Math.abs(correlation - figure)).toBeLessThan(0.04);
  }
});

test('overfitting is taken for confounding as often as reported', () => {
  const cell = rowsOf('confounding/overfitting');
  for (const [n, figure] of [
    [20, 0.4],
    [100, 0.18],
    [1000, 0.1],
    [10_000, 0.05],
  ]) {
    // Three standard errors of the figure, which is from 1,000 runs.
    expect(Math.abs(cell({ n }).rejected - figure)).toBeLessThan(
      3 * Math.sqrt((figure * (1 - figure)) / 1000),
    );
  }
});

test('the corrected concentration bound holds where the published one fails', () => {
  const row = rowsOf('confounding/concentration')({ covariance: 'spike', d: 1000 });
  expectFigure(row, 'deviates', 0.56);
  expect(row.deviation_bound).toBeGreaterThan(row.deviates_hi);
});

test('medians have the same bits on any number of workers, and after a top-up', () => {
  const sweep = (trials) => ({
    study: 'proxy-anchor',
    grid: { method: 'xpar', rho: 0.1, n: 100 },
    stop: { trials },
  });
  const [fresh, grown] = [workspace({ 's.json': sweep(60_500) }), workspace({ 's.json': sweep(10_300) })];
  fresh.ok('run', 's.json', '--workers', '1');
  grown.ok('run', 's.json', '--workers', '3');
  grown.write('s.json', sweep(60_500));
  grown.ok('run', 's.json', '--workers', '3');
  expect(grown.bits()).toEqual(fresh.bits());
});

test('a model of your own is read from a file or from the sweep, and checked before any work', () => {
  const model = {
    B: [
      [0, 1, 2],
      [0, 0, 1],
      [0, 0, 0],
    ],
    M: [[0], [1], [0]],
    predictors: 1,
    shift: { mean: [3] },
  };
  const sweep = (given) => ({
    study: 'proxy-anchor',
    fixed: { model: given, method: 'ols' },
    stop: { trials: 100 },
  });
  const { ok, run, json, write } = workspace({
    'm.json': model,
    'a.json': sweep('m.json'),
    'b.json': sweep(model),
  });
  for (const name of ['a', 'b']) {
    ok('run', `${name}.json`);
    // The slope is 5/3, so the error is ε_Y + (4/3)H − (2/3)(ε_X + 3).
    expect(json('query', name)[0].population_risk).toBeCloseTo(1 + 16 / 9 + 4 / 9 + 4, 12);
  }
  write('m.json', { ...model, M: [[0], [1]] });
  const { status, stderr } = run('run', 'a.json');
  expect(status).toBe(2);
  expect(stderr).toMatch(/m\.json: M must be a 3 × 1 matrix/);
});

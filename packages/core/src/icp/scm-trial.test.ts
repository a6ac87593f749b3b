import { expect, it } from 'vitest';
import { seededRng } from '../numeric/rng';
import { icp } from './fit';
import { RandomScm } from './scm';
import { scmTrial } from './scm-trial';

const TRIALS = 5000;

it.each([
  ['normal', 'shift'],
  ['chow', 'do'],
  ['normal', 'scale'],
])('drawn moments give the estimates that rows do, under %s with %s', (test, intervention) => {
  const [n, rng] = [8, seededRng(1)];
  const shape = { predictors: 2, density: 0.8, intervention, intervened: 0.7, strength: 3 };
  const trial = scmTrial({ ...shape, sizes: [n, n, n], noise: 'gaussian', test, alpha: 0.2 });
  const model = new RandomScm(shape);
  const codes = new Int32Array(3 * n).map((_, i) => i / n);
  const values = new Float64Array(9 * n);
  const [a, b, target] = [1, 2, 0].map((name, j) => ({
    name,
    values: values.subarray(3 * n * j, 3 * n * (j + 1)),
  }));
  const [drawn, fromRows] = [new Array(5).fill(0), new Array(5).fill(0)];
  for (let i = 0; i < TRIALS; i++) {
    drawn[1 + trial(rng).estimate]++;
    model.draw(rng);
    rng.fillNormal(values);
    for (let e = 0; e < 3; e++) {
      model.propagate(
        rng,
        { values, stride: 3 * n, start: e * n, length: n, constant: 1, constantLength: n },
        e === 0,
      );
    }
    const { estimate } = icp({ predictors: [a, b], target, codes }, { test, alpha: 0.2 });
    fromRows[estimate?.reduce((sum, bit) => sum + bit, 1) ?? 0]++;
  }
  drawn.forEach((count, i) => {
    expect(Math.abs(count - fromRows[i])).toBeLessThan(4 * Math.sqrt(count + fromRows[i]));
  });
});

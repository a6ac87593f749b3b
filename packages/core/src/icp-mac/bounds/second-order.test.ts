import { expect, it } from 'vitest';
import { normalTail } from '../../numeric/normal';
import { seededRng } from '../../numeric/rng';
import { distanceBounds, randomModel } from '../brute-force.oracle';
import { atVariance } from '../model/channel';
import { PlainTrials } from '../search/plain';
import { averageOverNoise } from './averaged';
import { conditionalTail, secondOrderBound } from './second-order';

it('bounds the chance of one half-space given another from above', () => {
  const rng = seededRng(1);
  for (let round = 0; round < 300; round++) {
    const [far, rho] = [rng.uniform(0, 9), rng.uniform(-0.99, 0.99)];
    const near = far * rng.uniform(0.3, 1);
    let [both, given] = [0, 0];
    for (let z = far + 0.001; z < far + 6; z += 0.002) {
      const density = Math.exp(-(z * z) / 2);
      both += density * normalTail((near - rho * z) / Math.sqrt(1 - rho * rho));
      given += density;
    }
    expect(conditionalTail(near, far, rho)).toBeGreaterThanOrEqual(0.999 * (both / given));
  }
});

it('stays under the counted rate and the union of odd models, and is not idle', () => {
  const rng = seededRng(2);
  let close = 0;
  for (let round = 0; round < 120; round++) {
    const drawn = randomModel(rng, 1 + rng.integer(6));
    const { least } = drawn.model.noise;
    const model = atVariance(drawn.model, least);
    const bound = secondOrderBound(drawn.model, drawn.sameSize, 1e6)(least);
    const counted = new PlainTrials(model, drawn.sameSize, 1e6).errors(rng, 20_000) / 20_000;
    const { union } = distanceBounds(model, drawn.sameSize);
    expect(bound).toBeLessThanOrEqual(Math.min(union, counted + 4 * Math.sqrt(bound / 20_000) + 2 / 20_000));
    if (counted > 0.01 && bound > 0.8 * counted) close++;
  }
  expect(close).toBeGreaterThan(8);
});

it.each([0.1, 3, 300])('brackets the mean of exp(−%f/σ²) over a range closely', (cost) => {
  const at = (variance) => Math.exp(-cost / variance);
  let mean = 0;
  for (let i = 0.5; i < 1e5; i++) mean += at(0.5 + (2 * i) / 1e5) / 1e5;
  const [lower, upper] = ['lower', 'upper'].map((side) =>
    averageOverNoise({ least: 0.5, most: 2.5 }, side, at),
  );
  expect([lower < mean, mean < upper]).toEqual([true, true]);
  expect(upper / lower).toBeLessThan(1.4);
});

import { expect, it } from 'vitest';
import { hiddenIcp } from './hidden';
import { simulate } from './simulated.oracle';

/** h confounds x1 with y, whose coefficients are 1 and 0. Nothing has mean 0. */
function confounded(rng, e) {
  const h = rng.normal();
  const x1 = 5 + h + rng.normal(3 * e, 1 + 2 * e);
  const y = 40 + x1 + 2 * h + rng.normal();
  return [x1, y / 2 + h + rng.normal(0, 1 + 3 * e), y];
}

it('covers the causal coefficients as often as its normal quantile says, on data that are not centred', () => {
  const covered = [0, 0];
  for (let seed = 0; seed < 1500; seed++) {
    hiddenIcp(simulate(seed, [500, 250], confounded), { alpha: 0.2 }).forEach(({ lo, hi }, j) => {
      covered[j] += +(lo <= 1 - j && 1 - j <= hi) / 1500;
    });
  }
  for (const share of covered) expect(Math.abs(share - 0.9)).toBeLessThan(0.03);
});

it('gives no interval where the environments contradict each other', () => {
  const data = simulate(1, [900, 900, 900], (rng, e) => {
    const x = rng.normal(0, [1, 3, 6][e]);
    return [x, (e === 1 ? -x : x) + rng.normal()];
  });
  expect(hiddenIcp(data)).toMatchObject([{ lo: null, hi: null }]);
});

it('refuses predictors that cannot be told apart', () => {
  const data = simulate(2, [50, 50], (rng, e) => {
    const x = rng.normal(0, 1 + e);
    return [x, 2 * x, x + rng.normal()];
  });
  expect(() => hiddenIcp(data)).toThrow('vary differently');
});

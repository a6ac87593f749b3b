import { Matrix, solve } from 'ml-matrix';
import { expect, it } from 'vitest';
import { equal, hiddenRates } from '../level.oracle';
import { simulate } from '../simulated.oracle';
import { hiddenIcp } from './fit';

/** h confounds x1 with y, whose coefficients are 1 and 0. Nothing has mean 0. */
function confounded(rng, e) {
  const h = rng.normal();
  const x1 = 5 + h + rng.normal(3 * (e % 3), 1 + 3 * (e % 3));
  const y = 40 + x1 + 2 * h + rng.normal();
  return [x1, y / 2 + h + rng.normal(0, 1 + 3 * (e % 3)), y];
}

it('solves the pooled equation, as written out row by row', () => {
  const data = simulate(3, [9, 14, 20, 2], confounded);
  const centred = (columns) =>
    new Matrix(columns.map(({ values }) => [...values])).transpose().center('column');
  const [x, y] = [centred(data.predictors), centred([data.target])];
  const moments = (keep) => {
    const rows = new Matrix(x.to2DArray().filter((_, i) => keep(i)));
    return rows.transpose().mmul(rows).div(rows.rows);
  };
  const z = new Matrix(
    Array.from(data.codes, (e, i) =>
      moments((k) => k !== i && data.codes[k] === e)
        .sub(moments((k) => k !== i))
        .mmul(
          solve(
            moments(() => true),
            x.getRowVector(i).transpose(),
          ),
        )
        .to1DArray(),
    ),
  ).transpose();
  expect(hiddenIcp(data).variables.map(({ coefficient }) => coefficient)).toEqual(
    solve(z.mmul(x), z.mmul(y))
      .to1DArray()
      .map((beta) => expect.closeTo(beta, 9)),
  );
});

it.each([[[1000, 500]], [[500, 500, 500]]])(
  'covers as often as it says, with %j rows that are not centred',
  (sizes) => {
    const covered = [0, 0];
    for (let seed = 0; seed < 600; seed++) {
      hiddenIcp(simulate(seed, sizes, confounded), { alpha: 0.2 }).variables.forEach(({ lo, hi }, j) => {
        covered[j] += +(lo <= 1 - j && 1 - j <= hi) / 600;
      });
    }
    for (const share of covered) expect(Math.abs(share - 0.82)).toBeLessThan(0.06);
  },
);

it.each([
  ['30 environments of 30 rows', { sizes: equal(30, 30), spread: 2 }, 0.75],
  ['two tiny ones', { sizes: [10, 10], spread: 2 }, 0],
  ['ones that differ little', { sizes: equal(3, 100), spread: 0.5 }, 0.1],
  ['ones that do not differ', { sizes: equal(3, 100), spread: 0 }, 0],
  ['a log-normal confounder', { sizes: equal(8, 100), spread: 1, noise: 'lognormal' }, 0.2],
])('seldom names a false cause with %s', (_, setting, power) => {
  const { falseCause, found, missed, modelRejected } = hiddenRates(setting, 200, 1);
  expect(Math.max(falseCause, missed, modelRejected)).toBeLessThan(0.07);
  expect(found).toBeGreaterThanOrEqual(power);
});

it('rejects 0 exactly when an interval, which holds the estimate, leaves it out; units change neither', () => {
  for (let seed = 0; seed < 100; seed++) {
    const data = simulate(seed, equal(2 + (seed % 3), 10 + seed), confounded);
    const { variables } = hiddenIcp(data);
    for (const { coefficient, p_value, lo, hi } of variables) {
      expect(p_value <= 0.05).toBe(lo > 0 || hi < 0);
      expect((lo ?? -Infinity) < coefficient && coefficient < (hi ?? Infinity)).toBe(true);
    }
    data.predictors[1].values = data.predictors[1].values.map((x) => 7e5 * x);
    expect(hiddenIcp(data).variables[0].p_value).toBeCloseTo(variables[0].p_value, 7);
  }
});

it('accepts a target that is exactly linear in one predictor', () => {
  const data = simulate(1, [100, 100, 100], (rng, e) => {
    const x = rng.normal(0, 1 + 3 * e);
    return [x, rng.normal(0, 7 - 3 * e), 0.3 * x];
  });
  const exact = expect.closeTo(0.3, 12);
  expect(hiddenIcp(data)).toMatchObject({
    model_rejected: false,
    variables: [
      { lo: exact, hi: exact },
      { coefficient: 0, p_value: 1 },
    ],
  });
});

it('rejects the model where the environments contradict each other', () => {
  const data = simulate(1, [900, 900, 900], (rng, e) => {
    const x = rng.normal(0, [1, 3, 6][e]);
    return [x, (e === 1 ? -x : x) + rng.normal()];
  });
  expect(hiddenIcp(data)).toMatchObject({
    model_rejected: true,
    variables: [{ p_value: 1, lo: null, hi: null }],
  });
});

it.each([[[50, 50]], [[50, 50, 50]], [[2000, 2000, 2000]]])(
  'refuses predictors that cannot be told apart in %j rows',
  (sizes) => {
    for (let seed = 0; seed < 30; seed++) {
      const data = simulate(seed, sizes, (rng, e) => {
        const [x, other] = [rng.normal(0, 1 + e), rng.normal(0, 1 + e)];
        return [x, other, 0.3 * x - 1.7 * other, x + rng.normal()];
      });
      expect(() => hiddenIcp(data)).toThrow('vary differently');
    }
  },
);

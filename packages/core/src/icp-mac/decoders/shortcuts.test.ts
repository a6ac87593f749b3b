import { expect, it, vi } from 'vitest';
import { seededRng } from '../../numeric/rng';
import { buildChannel } from '../model/channel';
import { randomGains, shiftedDesign } from '../model/design';
import { Ensemble } from '../model/ensemble';
import { icpTrials } from './icp';
import { IsotropicLasso } from './isotropic/lasso';
import { IsotropicOmp } from './isotropic/omp';
import { IsotropicThreshold } from './isotropic/threshold';
import { LassoDecoder } from './lasso';
import { OmpDecoder } from './omp';
import { TabulatedIcp } from './tabulated-icp';
import { ThresholdDecoder } from './threshold';
import { receiversOf, separateTrials } from './trials';

const gains = randomGains(5, 3);
const modelOf = (design, k, least, most = least) => ({
  channel: buildChannel(
    design,
    design.rows.map(() => 1),
    gains,
  ),
  k,
  noise: { least, most },
});

const ISOTROPIC = {
  threshold: [(design, w, k) => new IsotropicThreshold(design, w, k), (w) => new ThresholdDecoder(w.length)],
  omp: [(design, w, k) => new IsotropicOmp(design, w, k), (w) => new OmpDecoder(w.length)],
  lasso: [(design, w, k) => new IsotropicLasso(design, w, k, 0.8), (w) => new LassoDecoder(w.length, 0.8)],
};

it.each([
  ['threshold', 5, undefined, [5, 30], 0.01],
  ['threshold', 5, 2, [40, 60], 0.8],
  ['omp', 5, 2, [4, 30], 0.05],
  ['omp', 5, 3, [30, 40], 1],
  ['omp', 14, 10, [40], 1.5],
  ['lasso', 5, undefined, [20, 30], 0.1],
  ['lasso', 5, 3, [30, 20], 0.02],
  ['lasso', 5, 3, [2], 1],
])(
  '%s on %i predictors, k = %s and %j rows errs as often without the whole design',
  (name, m, k, rows, least) => {
    const w = randomGains(m, 3);
    const ensemble = new Ensemble(w, rows, [2, 0.7], false);
    const model = { channel: { m, rows, factors: [] }, k, noise: { least, most: 2 * least } };
    const [short, whole] = ISOTROPIC[name];
    const [fast, slow] = [
      ensemble.decoded.map((design) => short(design, w, k)),
      receiversOf(model, () => whole(w), ensemble),
    ].map((receivers, seed) => separateTrials(model, receivers)(seededRng(seed), 100_000));
    expect(slow.falseCauses).toBeGreaterThan(1000);
    expect(slow.falseCauses).toBeLessThan(90_000);
    for (const count of ['errors', 'falseCauses']) {
      const variance = 2 * slow[count] * (1 - slow[count] / 100_000);
      expect(Math.abs(fast[count] - slow[count])).toBeLessThanOrEqual(4 * Math.sqrt(variance));
    }
  },
);

it.each([
  ['normal', [40, 25]],
  ['normal', [12, 30, 50, 9]],
  ['chow', [14, 9]],
  ['chow', [30, 12, 50]],
  ['normal', [9, 200], 30, 0.9],
  ['normal', [300, 300, 300], 0.1, 1e-12],
  ['chow', [20, 20], 30, 0.9],
])(
  'tabulated ICP with the test %s on %j rows decides each trial as regressions do',
  (test, rows, sigma2 = 1, alpha = 0.1) => {
    const model = modelOf(shiftedDesign(5, rows, 2, 2), undefined, sigma2 / 5, sigma2);
    const tabulate = vi.spyOn(TabulatedIcp, 'of').mockClear().mockReturnValueOnce(undefined);
    const [slow, fast] = [0, 1].map(() => icpTrials(model, { test, alpha, maxNodes: 1e6 }));
    expect(tabulate.mock.results[1].value).toBeInstanceOf(TabulatedIcp);
    expect(fast(seededRng(1), 5000)).toEqual(slow(seededRng(1), 5000));
  },
);

import {
  DEFAULT_ALPHA,
  drawsMoments,
  ICP_TESTS,
  INTERVENTIONS,
  largestTestable,
  MODEL_REJECTED,
  NOISES,
  needsRows,
  scmTrial,
} from '@csweep/core/icp';
import { bitCount } from '@csweep/core/numeric';
import { defineStudy } from '@csweep/sweep';
import * as z from 'zod';

/** The most numbers in one simulated data set. */
const MAX_VALUES = 2e7;

const params = z.object({
  m: z.int().min(1).max(20).default(5).describe('Predictors'),
  envs: z.int().min(2).max(100).default(3).describe('Environments; the first is observational'),
  n: z.int().min(2).max(1e9).default(100).describe('Samples per environment'),
  density: z.number().min(0).max(1).default(0.4).describe('Chance of each edge that the causal order allows'),
  noise: z
    .enum(NOISES)
    .default('gaussian')
    .describe('Distribution of every noise term, scaled to variance 1'),
  intervention: z
    .enum(INTERVENTIONS)
    .default('shift')
    .describe(
      '`shift` adds ±strength to a predictor; `scale` multiplies its noise by 1 + strength; `do` shifts it and cuts it from its causes',
    ),
  intervened: z
    .number()
    .min(0)
    .max(1)
    .default(0.5)
    .describe('Chance that an environment intervenes on a given predictor'),
  strength: z.number().min(0).max(1000).default(2).describe('Size of an intervention'),
  test: z.enum(ICP_TESTS).default('robust').describe('Test of invariance'),
  alpha: z.number().min(1e-100).lt(1).default(DEFAULT_ALPHA).describe('Level of the test'),
});

export default defineStudy({
  name: 'icp-scm',
  version: 1,
  // Revision 1 of `ks` allows for the error of the fit.
  revision: ({ test }) => (test === 'ks' ? 1 : 0),
  description: 'Invariant causal prediction on a new random linear causal model in each trial',
  params,
  metrics: {
    exact_recovery: { kind: 'rate', description: "The estimate is the set of the target's direct causes" },
    false_inclusion: {
      kind: 'rate',
      description: 'The estimate holds a non-cause; a valid test keeps this at or under alpha',
    },
    power: {
      kind: 'mean',
      range: [0, 1],
      description: 'Share of the direct causes found, in models that have some',
    },
    model_rejected: { kind: 'rate', description: 'No set is accepted, so nothing is found' },
  },
  skip({ m, envs, n, noise, test }) {
    if (m > largestTestable(test, new Array(envs).fill(n))) return 'too few samples to fit all predictors';
    if (!drawsMoments(noise, test) && envs * n * (m + 1) > MAX_VALUES)
      return `over ${MAX_VALUES} numbers per trial; only Gaussian noise with the test normal or chow allows that`;
    return undefined;
  },
  chunkSize({ m, envs, n, noise, test }) {
    const perSet = envs * (4 * m + (needsRows(test) ? n * (test === 'ks' ? 20 : 2) : 0));
    const perDraw = envs * (m + 1) * (drawsMoments(noise, test) ? 10 * m : n * (20 + m));
    return Math.ceil(2e6 / (2 ** m * perSet + perDraw + 1000));
  },
  prepare({ m, envs, n, ...rest }) {
    const trial = scmTrial({ ...rest, predictors: m, sizes: new Array(envs).fill(n) });
    return {
      batch(rng, trials, record) {
        let [exact, falseInclusions, rejected] = [0, 0, 0];
        for (let i = 0; i < trials; i++) {
          const { parents, estimate } = trial(rng);
          const found = estimate === MODEL_REJECTED ? 0 : estimate;
          if (estimate === MODEL_REJECTED) rejected++;
          if (estimate === parents) exact++;
          if ((found & ~parents) !== 0) falseInclusions++;
          if (parents !== 0) record.power.add(bitCount(found & parents) / bitCount(parents));
        }
        record.exact_recovery.count(exact, trials);
        record.false_inclusion.count(falseInclusions, trials);
        record.model_rejected.count(rejected, trials);
      },
    };
  },
  labels: {
    test: 'Test',
    noise: 'Noise',
    m: 'Predictors',
    n: 'Samples per environment',
    envs: 'Environments',
    exact_recovery: 'Exact recovery rate',
    false_inclusion: 'False-inclusion rate',
    power: 'Share of causes found',
    model_rejected: 'Model rejection rate',
  },
  scales: { n: 'log' },
});

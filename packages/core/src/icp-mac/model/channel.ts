import { stackRows } from '../../numeric/dense/qr';
import { once } from '../../numeric/lazy';
import type { Rng } from '../../numeric/rng';
import type { Design } from './design';
import { buildEnvironment, type Environment, scaleColumns, stackEnvironments } from './environment';

/** Environment e sees y = Xₑ·diag(gains)·s + noise. Matrices are column-major with m columns. */
export interface Channel {
  m: number;
  gains: Float64Array;
  /** Samples, by environment. */
  rows: readonly number[];
  /** Xₑ with its power applied and without the gains; new at each call. */
  design(env: number): Float64Array;
  environments: readonly Environment[];
  /** Each environment's `factor()`. */
  readonly factors: readonly Float64Array[];
}

/** The range that σ² lies in. Each trial draws one value uniformly from it. */
export interface NoiseRange {
  least: number;
  most: number;
}

export function drawSigma(rng: Rng, { least, most }: NoiseRange): number {
  return Math.sqrt(most > least ? rng.uniform(least, most) : least);
}

/** Everything about a cell but its decoder. */
export interface Model {
  channel: Channel;
  /** The size of the support; undefined for a support uniform over all subsets. */
  k: number | undefined;
  noise: NoiseRange;
}

export function atVariance(model: Model, variance: number): Model {
  return { ...model, noise: { least: variance, most: variance } };
}

function withFactors(channel: Omit<Channel, 'factors'>): Channel {
  const factors = once(() => channel.environments.map((environment) => environment.factor()));
  return {
    ...channel,
    get factors(): Float64Array[] {
      return factors();
    },
  };
}

/**
 * `powers` multiply XᵀX, by environment. Channels that differ only in their number of environments may be given the
 * same `shared` map, and then have in common the environments, and all that is cached for those.
 */
export function buildChannel(
  design: Design,
  powers: readonly number[],
  gains: Float64Array,
  shared = new Map<string, Environment>(),
): Channel {
  const { m, rows, matrix, compact } = design;
  const environments = rows.map((n, env) => {
    // A design with a compact form has nothing random, so its environments are alike.
    const key = `${compact ? '' : env} ${n} ${powers[env]}`;
    const environment = shared.get(key) ?? buildEnvironment(design, env, powers[env], gains);
    shared.set(key, environment);
    return environment;
  });
  return withFactors({
    m,
    gains,
    rows,
    design: (env) => scaleColumns(matrix(env), m, () => Math.sqrt(powers[env])),
    environments,
  });
}

/** All environments stacked into one. */
export function poolChannel(channel: Channel): Channel {
  const { m, gains, rows, environments } = channel;
  if (rows.length === 1) return channel;
  const designs = (): Float64Array[] => rows.map((_, env) => channel.design(env));
  return withFactors({
    m,
    gains,
    rows: [rows.reduce((sum, n) => sum + n)],
    design: () => stackRows(designs(), m),
    environments: [stackEnvironments(environments, m)],
  });
}

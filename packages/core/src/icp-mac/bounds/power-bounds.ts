import { SymmetricEigen } from '../../numeric/dense/eigen';
import { rowProducts } from '../../numeric/dense/products';
import { perObject } from '../../numeric/lazy';
import { normalTail } from '../../numeric/normal';
import type { Model } from '../model/channel';
import { columnSum, type Environment } from '../model/environment';
import { MOST_PREDICTORS, supportCount } from '../model/support';
import { ROUNDING } from './union';

// Lower bounds on the error probability of any decoder, from a few sums over the design.

/** More than rounding can take from an eigenvalue of AᵀA, or from their sum, as a share of ‖A‖²_F. */
const EIGENVALUE_ROUNDING = 1e-13;

/** The largest of the environments' bounds. `bound` also gets the number of supports, and of samples. */
function worstEnvironment(
  { channel: { m, environments, rows }, k }: Model,
  bound: (environment: Environment, supports: number, n: number) => number,
): number {
  const supports = supportCount(m, k);
  if (supports === 1) return 0;
  const bounds = environments.map((environment, env) => bound(environment, supports, rows[env]));
  return Math.max(0, ...bounds) * (1 - ROUNDING);
}

/** Cov(s) is this times I or, for a fixed k, times the projection that centres. */
function supportVariance(m: number, k: number | undefined): number {
  return k === undefined ? 1 / 4 : (k * (m - k)) / (m * (m - 1));
}

/** Q(√D/2σ), where D is at least the mean squared distance of a single flip or swap. */
export function lowerPower(model: Model): number {
  const { channel, k, noise } = model;
  const share = k === undefined ? 1 / channel.m : 2 / (channel.m - 1);
  return worstEnvironment(model, ({ powers }) =>
    normalTail(Math.sqrt((share * powers().ofColumns) / noise.least) / 2),
  );
}

/** Q(√D/2σ), where D = 2MV/(M − 1) is at least the mean squared distance of two supports, for V the mean of ‖As‖². */
export function lowerReceived(model: Model): number {
  const { channel, k, noise } = model;
  const { m } = channel;
  const bothMembers = k === undefined ? 1 / 4 : (k * (k - 1)) / (m * (m - 1));
  return worstEnvironment(model, ({ powers }, supports) => {
    const received = supportVariance(m, k) * powers().ofColumns + bothMembers * powers().ofSum;
    return normalTail(Math.sqrt((2 * received) / (1 - 1 / supports) / noise.least) / 2);
  });
}

/** The eigenvalues of AᵀA, if `centred` after taking the mean column from each. They serve every k and σ. */
const spectrum = perObject((environment: Environment, centred: boolean): Float64Array => {
  const columns = environment.factor().slice();
  const m = Math.round(Math.sqrt(columns.length));
  const sum = columnSum(columns, m);
  if (centred) for (let j = 0; j < m; j++) for (let i = 0; i < m; i++) columns[j * m + i] -= sum[i] / m;
  // At unit power, the squares that the decomposition takes stay within the doubles.
  const power = environment.powers().ofColumns || 1;
  const gram = new Float64Array(m * m);
  rowProducts(columns, columns, m, m, 'full', gram);
  return new SymmetricEigen(m).decompose(gram.map((entry) => entry / power)).map((value) => value * power);
});

/** Equal eigenvalues with the right sum, which carry at least as much information as the true ones. */
function flatSpectrum({ powers }: Environment, m: number, centred: boolean, n: number): Float64Array {
  const rank = Math.min(n, centred ? m - 1 : m);
  return new Float64Array(rank).fill((powers().ofColumns - (centred ? powers().ofSum / m : 0)) / rank);
}

/** Fano's inequality, with the information at most ½ ln det(I + AᵀA·Cov(s)/σ²). */
export function lowerFano(model: Model): number {
  const { channel, k, noise } = model;
  const { m } = channel;
  const scale = supportVariance(m, k) / noise.least;
  return worstEnvironment(model, (environment, supports, n) => {
    const centred = k !== undefined;
    const values =
      m <= MOST_PREDICTORS ? spectrum(environment, centred) : flatSpectrum(environment, m, centred, n);
    const slack = EIGENVALUE_ROUNDING * environment.powers().ofColumns;
    let information = 0;
    for (const value of values) information += Math.log1p(scale * (Math.max(0, value) + slack)) / 2;
    return 1 - (information + Math.LN2) / Math.log(supports);
  });
}

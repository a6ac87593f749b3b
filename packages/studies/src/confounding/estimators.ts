import {
  type ConfoundingSimulator,
  ExactTest,
  fitWithNoise,
  likeliestTheta,
  ratioPValue,
  strengthOf,
} from '@csweep/core/confounding';
import type { Rng } from '@csweep/core/numeric';
import type { Params } from './params';

/** The corrected test accepts once this many null draws reach the observed ratio, so its level is α for any α. */
const ENOUGH = 10;

/** The most that a trial makes. A population has no sampling noise to allow for, so there the methods are one. */
export function nullDraws({ method, n, alpha }: Params): number {
  return method === 'corrected' && n !== 'population' ? Math.ceil(ENOUGH / alpha) - 1 : 0;
}

/** The cell's estimate of β and its test, applied to the simulator's last draw. */
export function estimatorOf(
  cell: Params,
  simulator: ConfoundingSimulator,
): (rng: Rng) => { estimate: number; rejects: boolean } {
  const { seen } = simulator;
  const draws = nullDraws(cell);
  if (draws === 0) {
    const test = new ExactTest(cell.d);
    return () => ({
      estimate: strengthOf(likeliestTheta(seen), seen.eigenvalues),
      rejects: test.pValue(seen, cell.alpha) <= cell.alpha,
    });
  }
  return (rng) => {
    const sums = simulator.drawSums(rng);
    const fit = fitWithNoise(sums);
    return {
      estimate: strengthOf(fit.theta, sums.eigenvalues),
      rejects: ratioPValue(sums, fit, rng, { draws, enough: ENOUGH }) <= cell.alpha,
    };
  };
}

import type { Rng } from '../../numeric/rng';
import type { WeightedTrials } from '../../numeric/weighted-trials';
import type { Model } from '../model/channel';
import { PlainTrials } from '../search/plain';

const TRIALS = 12_000;

/**
 * How many standard errors a weighted estimate lies above the rate that counting errors gives.
 * Nothing where errors are too rare or too common to count well.
 */
export function scoreAgainstCounting(
  rng: Rng,
  model: Model,
  sameSize: boolean,
  weigh: () => WeightedTrials,
): number[] {
  const counted = new PlainTrials(model, sameSize, 1e6).errors(rng, TRIALS) / TRIALS;
  if (counted < 0.005 || counted > 0.995) return [];
  const { trials, sum, sumOfSquares, scale } = weigh();
  const mean = sum / trials;
  const variance =
    (scale ** 2 * (sumOfSquares / trials - mean ** 2)) / trials + (counted * (1 - counted)) / TRIALS;
  return [(scale * mean - counted) / Math.sqrt(variance)];
}

/** The largest of the scores in size, and the size of the score of their sum. */
export function summarise(scores: number[]): { largest: number; together: number } {
  return {
    largest: Math.max(...scores.map(Math.abs)),
    together: Math.abs(scores.reduce((sum, score) => sum + score)) / Math.sqrt(scores.length),
  };
}

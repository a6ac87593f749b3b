/**
 * Importance weights of some trials. The rate is `scale` × the mean weight, plus at most `omitted`.
 * `scale`, `ceiling` and `omitted` are the same in all of a cell's chunks.
 */
export interface WeightedTrials {
  trials: number;
  sum: number;
  sumOfSquares: number;
  scale: number;
  /** No weight is larger. */
  ceiling: number;
  /** An upper bound on the probability that the sampler cannot reach. */
  omitted: number;
}

import { IntractableError } from '@csweep/base';
import type { Rng } from '../../numeric/rng';

export const RIGHT = 0;
/** The estimate lacks a cause and holds no non-cause. */
export const MISSED = 1;
/** The estimate holds a non-cause. */
export const FALSE_CAUSE = 2;
export type Outcome = typeof RIGHT | typeof MISSED | typeof FALSE_CAUSE;

export function worseOf(first: Outcome, second: Outcome): Outcome {
  return first > second ? first : second;
}

/** `kept` is ±1 for the predictors in the estimate, else 0. */
export function outcomeOf(kept: Uint8Array | Int8Array, truth: Uint8Array): Outcome {
  let outcome: Outcome = RIGHT;
  for (let j = 0; j < truth.length; j++) {
    if (kept[j] * kept[j] === truth[j]) continue;
    if (truth[j] === 0) return FALSE_CAUSE;
    outcome = MISSED;
  }
  return outcome;
}

/** What one environment sees, rotated to R·truth + noise in m dimensions and pure noise in the other n − m. */
export interface Observation {
  /** 1 for each predictor in the support, else 0. */
  truth: Uint8Array;
  noise: Float64Array;
  /** The noise's sum of squares in the other dimensions. Drawn only for a decoder that `needsRss`. */
  outside: number;
}

/** Decodes one environment, but only as far as it takes to compare the estimate with the truth. */
export interface SupportDecoder {
  readonly needsRss?: boolean;
  /** Takes the environment's R, in the layout of `Channel.factors`. It stays unchanged until the next call. */
  load(factor: Float64Array): void;
  decode(observation: Observation): Outcome;
}

export interface Counts {
  errors: number;
  falseCauses: number;
}

export type DecoderTrials = (rng: Rng, trials: number) => Counts;

export function overBudget(search: string, maxNodes: number, cure: string): IntractableError {
  return new IntractableError(
    `${search} takes more than max_nodes = ${maxNodes} steps. ${cure}, or raise max_nodes.`,
  );
}

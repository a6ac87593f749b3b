import { IntractableError } from '@csweep/base';
import { type Support, supportCount } from '../model/support';
import type { Triangle } from '../model/triangle';

/** With more predictors than this beyond the design's rank, a search is long however little noise there is. */
const MOST_UNSEEN = 12;

/** The share of `max_nodes` that is spent looking for a winner where showing that there is none would take more. */
const HOPELESS_SHARE = 1 / 8;

/** The steps that a long search may take. The last levels beyond the rank prune nothing, so all their flips are tried. */
export function stepsAllowed(
  { m, upper, tie }: Triangle,
  { k = 0 }: Support,
  sameSize: boolean,
  maxNodes: number,
): number {
  let free = 0;
  while (free < m && upper[(m - 1 - free) * (m + 1)] ** 2 <= tie) free++;
  const patterns = supportCount(free, sameSize ? Math.min(k, m - k, free >> 1) : undefined);
  return patterns > maxNodes ? Math.ceil(HOPELESS_SHARE * maxNodes) : maxNodes;
}

/** Says why a search is too long, and what shortens it. */
export function searchTooLong(
  triangle: Triangle,
  { k }: Support,
  sameSize: boolean,
  maxNodes: number,
): IntractableError {
  const { m, rank } = triangle;
  const knowsK = k !== undefined && !sameSize && Math.min(k, m - k) <= 4;
  const cause =
    m - rank > MOST_UNSEEN
      ? `the design has rank ${rank} for ${m} predictors, and the search doubles with each one beyond the rank. ` +
        `Raise n to ${m - MOST_UNSEEN} or lower m to ${rank + MOST_UNSEEN}` +
        (knowsK ? ', or use the decoder min-distance-k' : '')
      : 'too many supports fit about equally well. Lower m or sigma2, or raise n or power';
  return new IntractableError(
    `one decode takes more than max_nodes = ${maxNodes} search steps: ${cause}. ` +
      'Or raise max_nodes and expect a long run.',
  );
}

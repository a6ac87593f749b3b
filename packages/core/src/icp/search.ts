import { type InvarianceTest, PValue, Threshold } from './invariance-test';
import type { Subset } from './sample';
import { advance, emptySet } from './subsets';

/** Smaller p-values are reported as 0. */
const SMALLEST_P = 1e-300;

/** The lowest of the thresholds of the predictors outside the set. */
function lowestOutside({ members, size }: Subset, thresholds: Threshold[]): Threshold | undefined {
  let lowest: Threshold | undefined;
  for (let j = 0, a = 0; j < thresholds.length; j++) {
    if (a < size && members[a] === j) a++;
    else if (lowest === undefined || thresholds[j].level < lowest.level) lowest = thresholds[j];
  }
  return lowest;
}

/**
 * Tests every subset of at most `maxSize` predictors, and then shows it to `visit`. Returns, by predictor, the largest
 * p(S) among the sets that lack it. A set's own p-value is computed only if it will raise one of those.
 */
export function searchSubsets(
  test: InvarianceTest,
  { predictors, maxSize, alpha }: { predictors: number; maxSize: number; alpha: number },
  visit: (set: Subset, accepted: boolean) => void,
): number[] {
  const pValue = new PValue(test);
  const largest = Array.from({ length: predictors }, () => new Threshold(test, SMALLEST_P));
  const level = new Threshold(test, alpha);
  const set = emptySet(maxSize);
  do {
    const lowest = lowestOutside(set, largest);
    let accepted: boolean;
    let raises: boolean;
    // Most sets fail the lower of the two levels, and so need one look.
    if (lowest !== undefined && lowest.level < alpha) {
      raises = lowest.accepts(set);
      accepted = raises && level.accepts(set);
    } else {
      accepted = level.accepts(set);
      raises = accepted && (lowest?.accepts(set) ?? false);
    }
    if (raises) {
      const p = pValue.of(set);
      const members = set.members.subarray(0, set.size);
      for (const [j, threshold] of largest.entries())
        if (p > threshold.level && !members.includes(j)) threshold.raise(p);
    }
    visit(set, accepted);
  } while (advance(set, predictors));
  return largest.map((threshold) => (threshold.level > SMALLEST_P ? threshold.level : 0));
}

import type { ItemResult } from '@csweep/pool';
import type { StoredResult } from '@csweep/store';
import {
  type Estimate,
  exactSignature,
  haveSameTrials,
  ONE_SIDED_9999,
  type SavedTally,
  type Standing,
  type StudyShape,
  Tally,
  type TrialRecord,
} from '@csweep/sweep';

const json = (tally: SavedTally | null): string | null => tally && JSON.stringify(tally);

export function recordOf({ digests, checkpoint, tally }: Standing): TrialRecord {
  return { digests, checkpoint: json(checkpoint), tally: json(tally) };
}

/** Each metric's estimate with its 99.99% limits, or undefined where it was not observed. */
function estimatesOf({ metrics }: StudyShape, saved: SavedTally): (Estimate | undefined)[] {
  return new Tally(metrics)
    .load(saved)
    .metrics.map((metric) => (metric.observed > 0 ? metric.estimate(ONE_SIDED_9999) : undefined));
}

/** Whether a rerun from the first trial gave what is stored; undefined if it stopped before anything to compare. */
export function matchesStored(
  study: StudyShape,
  stored: StoredResult,
  rerun: ItemResult,
): boolean | undefined {
  const { standing, fault, exact } = rerun;
  if (!standing || (fault && fault.at < stored.trials)) return false;
  const hasCurrentExact = stored.exactSignature === exactSignature(study);
  if (hasCurrentExact && exact && stored.exact.some((value, i) => value !== exact[i])) return false;
  const isSame = haveSameTrials(stored, recordOf(standing));
  const whole = standing.tally ?? standing.checkpoint;
  if (isSame === false || standing.trials !== stored.trials || !whole) return isSame;
  const isAtCheckpoint = JSON.parse(stored.checkpoint ?? '[0]')[0] === stored.trials;
  if (stored.tally || stored.state === 'failed' || isAtCheckpoint) return isSame;
  // Format 1 kept nothing of a short last chunk but the estimates.
  return estimatesOf(study, whole).every((estimate, i) => (estimate?.value ?? null) === stored.values[i]);
}

/** Whether a rerun's estimates lie too far from the stored ones for chance, for when bits cannot be compared. */
export function contradictsStored(
  study: StudyShape,
  stored: StoredResult,
  { standing }: ItemResult,
): boolean {
  const whole = standing?.tally ?? standing?.checkpoint;
  if (!whole) return false;
  const saved = stored.tally ?? stored.checkpoint;
  const before = saved
    ? estimatesOf(study, JSON.parse(saved))
    : stored.values.map((value) => ({ lo: value, hi: value }));
  return estimatesOf(study, whole).some(
    (now, i) =>
      (now?.lo ?? -Infinity) > (before[i]?.hi ?? Infinity) ||
      (now?.hi ?? Infinity) < (before[i]?.lo ?? -Infinity),
  );
}

import type { ItemResult } from '@csweep/pool';
import type { StoredResult } from '@csweep/store';
import { digestsOf, prefixRule, type StudyShape } from '@csweep/sweep';
import { contradictsStored, matchesStored } from './compare-rerun';
import type { Rerun } from './rerun';

export interface RerunOutcome {
  stored: StoredResult;
  rerun: ItemResult;
  /** Undefined if the rerun did not get as far as anything stored, but its estimates are in line. */
  matches: boolean | undefined;
}

export interface Prefix {
  stored: StoredResult;
  trials: number;
  /** Going by the time that the cell took. */
  seconds: number;
}

/** The longest run of a result's first trials that can be compared and takes at most so long, or else the shortest. */
function prefixOf(stored: StoredResult, seconds: number): Prefix {
  const cost = (trials: number): number => (stored.seconds * trials) / stored.trials;
  const ends = [...digestsOf(stored).keys(), stored.trials];
  const trials = ends.findLast((end) => cost(end) <= seconds) ?? ends[0];
  return { stored, trials, seconds: cost(trials) };
}

export async function rerunPrefixes(
  study: StudyShape,
  rerun: Rerun,
  prefixes: Omit<Prefix, 'seconds'>[],
  seconds?: number,
): Promise<RerunOutcome[]> {
  const items = prefixes.map(({ stored: { key, params, rule }, trials }) => ({
    key,
    params,
    rule: prefixRule(rule, trials),
    to: trials,
    checkpoint: null,
  }));
  const results = await rerun(items, seconds);
  return results.flatMap((result, i) => {
    const { stored } = prefixes[i];
    return result ? { stored, rerun: result, matches: matchesStored(study, stored, result) } : [];
  });
}

/** Shares about so many seconds among the first trials of a sample of results, and compares them with the stored. */
export async function rerunSample(
  study: StudyShape,
  rerun: Rerun,
  sample: StoredResult[],
  seconds: number,
): Promise<RerunOutcome[]> {
  const prefixes = sample.map((stored) => prefixOf(stored, seconds / sample.length));
  const affordable = prefixes.filter((prefix) => prefix.seconds <= seconds);
  const made = affordable.length > 0 ? await rerunPrefixes(study, rerun, affordable, seconds) : [];
  if (made.some(({ matches }) => matches !== undefined)) return made;
  const quickest = prefixes.reduce((a, b) => (b.seconds < a.seconds ? b : a));
  // A digest is at most a chunk away. Format 1 kept none, so a long cell is rerun whole only if its start looks wrong.
  if (!quickest.stored.digests && quickest.seconds > seconds) {
    const [start] = await rerunPrefixes(study, rerun, [quickest], seconds);
    if (start.matches !== undefined || !contradictsStored(study, start.stored, start.rerun)) return [start];
  }
  return rerunPrefixes(study, rerun, [quickest]);
}

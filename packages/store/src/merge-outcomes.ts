import { type CellState, haveSameTrials, quoteName, type StudyShape, type TrialRecord } from '@csweep/sweep';
import { outcomeColumns } from './schema';

/** A result's `outcomeColumns`. */
export type Outcome = [
  state: CellState,
  stoppedBy: unknown,
  trials: number,
  seconds: number,
  failure: unknown,
  checkpoint: string | null,
  tally: string | null,
  fingerprint: unknown,
  digests: string | null,
  exactSignature: unknown,
  ...values: unknown[],
];

type MergeKind = 'added' | 'extended' | 'overlapping' | 'conflicting';

const RANK: Record<CellState, number> = { pending: 0, partial: 1, failed: 2, done: 3 };

const recordOf = ([, , , , , checkpoint, tally, , digests]: Outcome): TrialRecord => ({
  checkpoint,
  tally,
  digests,
});

/** Says what a source's result is to the target's result of the same cell and stop rule. */
export function outcomeComparison(study: StudyShape): (theirs: Outcome, ours: Outcome) => MergeKind {
  const columns = outcomeColumns(study);
  const signature = columns.indexOf('_exact');
  const values = [...study.metrics, ...study.exact].map(({ name }) => columns.indexOf(quoteName(name)));
  return (theirs, ours) => {
    const [[state, , trials], [ourState, , ourTrials]] = [theirs, ours];
    if (ourState === 'pending') return 'added';
    if (haveSameTrials(recordOf(theirs), recordOf(ours)) === false) return 'conflicting';
    if (ourState === 'done') {
      // Format 1 kept nothing of a short last chunk but the estimates, which revised bounds may have moved since.
      const isComparable = theirs[signature] === ours[signature];
      const differs =
        state === 'done'
          ? trials !== ourTrials || (isComparable && values.some((at) => theirs[at] !== ours[at]))
          : trials > ourTrials;
      return differs ? 'conflicting' : 'overlapping';
    }
    // One is a prefix of the other, so the longer holds all that the shorter does.
    const isFurther =
      state === 'done' || trials > ourTrials || (trials === ourTrials && RANK[state] > RANK[ourState]);
    return isFurther ? 'extended' : 'overlapping';
  };
}

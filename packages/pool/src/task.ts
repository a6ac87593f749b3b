import {
  type ExactValue,
  type KeptBlock,
  referencedFiles,
  type SavedTally,
  type Standing,
  type StopRule,
  type StudyShape,
} from '@csweep/sweep';

/** Some consecutive chunks of one cell. */
export interface Item {
  key: string;
  params: string;
  /** An index into the task's rules. */
  rule: number;
  /** Trials `from` up to `to`; both are chunk boundaries, or the rule's cap. */
  from: number;
  to: number;
  /**
   * Present when these are the cell's next chunks (null at its start). The worker then folds them itself and
   * stops with the rule. Otherwise it is running ahead, and returns each chunk's tally.
   */
  checkpoint?: SavedTally | null;
  /** With a checkpoint: the cell's exact values. Left out, the worker computes them. */
  exact?: ExactValue[];
  /** Prepare the cell anew, even if this worker has done so already. */
  fresh?: true;
  /** Only find out whether the study can pair or keep its trials as the rule asks. */
  probe?: true;
}

/** Seconds that stand for no limit. Tasks travel as JSON, which has no infinity. */
export const NO_LIMIT = 1e9;

/** What a worker gets at once. It is plain JSON, and running it twice does no harm. */
export interface Task {
  /** From `studyId`. */
  study: string;
  rules: StopRule[];
  items: Item[];
  /** After this long on one item's chunks, go on to the next item. */
  sliceSeconds: number;
  /** After this long in all, return what there is. */
  budgetSeconds: number;
  /** A single chunk that takes longer has hung. */
  timeoutSeconds: number;
}

export interface Fault {
  /** The first trial of the chunk that failed. It fails the cell only if the cell gets that far. */
  at: number;
  message: string;
  /** The study declined this cell, which is no sign that it is broken. */
  intractable?: boolean;
  /** The study cannot pair or keep its trials. */
  unsupported?: boolean;
}

export interface ItemResult {
  /** The trial after the last one that was run. */
  next: number;
  /** Spent on chunks. */
  seconds: number;
  /** Spent on `prepare` and the exact values. */
  setupSeconds: number;
  standing?: Standing;
  chunks?: SavedTally[];
  /** The values of the trials that were run, if the rule keeps them. */
  kept?: KeptBlock;
  /** Given when the item had a checkpoint but no exact values. */
  exact?: ExactValue[];
  fault?: Fault;
}

export interface TaskResult {
  /** The name of the worker that ran it. */
  worker: string;
  /** In the task's order. Items that are null or missing were not run. */
  items: (ItemResult | null)[];
}

export function studyId({ name, version }: Pick<StudyShape, 'name' | 'version'>): string {
  return `${name}@${version}`;
}

/** The hashes of the input files that a task needs. */
export function filesOf(task: Task): string[] {
  return [...new Set(task.items.flatMap(({ params }) => referencedFiles(params)))];
}

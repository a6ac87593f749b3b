import { untilAborted } from '@csweep/base';
import { type Item, type ItemResult, NO_LIMIT, studyId, type Task } from '@csweep/pool';
import { storedFile } from '@csweep/store';
import type { StopRule } from '@csweep/sweep';
import { localExecutor } from '../executors';
import type { Run } from '../options';

/** An item from a cell's first trial, with the rule itself in place of an index. */
type RerunItem = Omit<Item, 'rule' | 'from'> & { rule: StopRule };

/** Runs items, for at most about so many seconds if given. Those that it did not reach have no result. */
export type Rerun = (items: RerunItem[], seconds?: number) => Promise<(ItemResult | null)[]>;

/** Lends `use` a worker of its own for trials that count for nothing, so what they print is dropped. */
export async function withRerun<T>(
  { db, study, settings }: Run,
  use: (rerun: Rerun) => Promise<T>,
): Promise<T> {
  const { signal, taskTimeout } = settings;
  const executor = localExecutor([study], {
    threads: 1,
    readFile: (hash) => storedFile(db, hash),
    onOutput() {},
  });
  try {
    return await use(async (items, seconds = NO_LIMIT) => {
      const task: Task = {
        study: studyId(study.ownShape),
        rules: items.map(({ rule }) => rule),
        items: items.map((item, rule) => ({ ...item, rule, from: 0 })),
        sliceSeconds: seconds,
        budgetSeconds: seconds,
        timeoutSeconds: taskTimeout,
      };
      return (await untilAborted(executor.run(task), signal)).items;
    });
  } finally {
    await executor.close();
  }
}

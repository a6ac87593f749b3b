// A worker runs its own copy of a study, with its own packages and side files. So its first results, and every
// failure, are compared with another machine's before they count.
import {
  type Executor,
  type Item,
  type ItemResult,
  NO_LIMIT,
  type Task,
  type TaskResult,
} from '@csweep/pool';
import { withoutReferences } from '@csweep/sweep';
import PQueue from 'p-queue';
import type { RemoteWorker } from './remote-worker';

/** How much of each worker's first work is run again. */
const CHECKED_SECONDS = 0.5;
const OTHER_WORKERS_TRIED = 2;

type Run = (task: Task) => Promise<TaskResult>;

export interface CrossCheckOptions {
  /** This machine's threads, which it has for this purpose even if it does no other work. */
  here: Executor;
  /** Whether users' code runs. The release alone decides what a built-in study computes. */
  hasUserCode: boolean;
  workers(): RemoteWorker[];
  runOn(worker: RemoteWorker, task: Task): Promise<TaskResult>;
  bar(worker: RemoteWorker, reason: string): void;
}

interface WorkerChecks {
  checkedSeconds: number;
  /** Resolves when the checks begun so far have ended. */
  checks: Promise<unknown>;
  outcome?: 'agrees' | 'barred';
}

const bitsOf = ({ standing, chunks, exact }: ItemResult): string =>
  JSON.stringify([standing?.digests, standing?.checkpoint, standing?.tally, chunks, exact]);

const hasFailed = (result: ItemResult): boolean => result.fault !== undefined && !result.fault.intractable;

/** The task of one chunk: the shortest slice ends after it. */
function failedChunk(task: Task, item: Item, at: number): Task {
  const chunk = at === item.from ? item : { ...item, from: at, checkpoint: undefined };
  return { ...task, items: [chunk], sliceSeconds: Number.MIN_VALUE };
}

export class CrossCheck {
  private readonly checksByWorker = new WeakMap<RemoteWorker, WorkerChecks>();
  private readonly queue: PQueue;
  private worksHere = false;

  constructor(private readonly options: CrossCheckOptions) {
    this.queue = new PQueue({ concurrency: options.here.workers()[0].threads });
  }

  /** The items that may be folded. The others are left out, and so are handed out again. */
  async verify(worker: RemoteWorker, task: Task, items: TaskResult['items']): Promise<TaskResult['items']> {
    const state = this.checksByWorker.get(worker) ?? { checkedSeconds: 0, checks: Promise.resolve() };
    this.checksByWorker.set(worker, state);
    const bar = (i: number, what: string): void => {
      const reason = `the cell ${withoutReferences(task.items[i].params)} ${what}`;
      if (state.outcome !== 'barred') this.options.bar(worker, reason);
      state.outcome = 'barred';
    };
    const verified = [...items];
    for (const [i, result] of items.entries()) {
      if (!result || state.outcome === 'barred') continue;
      const upTo = (to: number): Task => ({
        ...task,
        items: [{ ...task.items[i], to }],
        sliceSeconds: NO_LIMIT,
        budgetSeconds: NO_LIMIT,
      });
      if (result.fault && hasFailed(result)) {
        const retry = failedChunk(task, task.items[i], result.fault.at);
        if (!(await this.runElsewhere(worker, retry))) continue;
        verified[i] = null;
        const [again] = (await this.options.runOn(worker, retry)).items;
        if (again?.fault) bar(i, `works elsewhere but fails there: ${again.fault.message}`);
      } else if (this.options.hasUserCode && !result.fault && state.checkedSeconds < CHECKED_SECONDS) {
        state.checkedSeconds += result.seconds + result.setupSeconds;
        const check = this.differs(worker, upTo(result.next), result).then((differs) => {
          if (differs)
            bar(
              i,
              "gives other results there. Compare the machines' packages and the files that the study reads.",
            );
          else state.outcome ??= 'agrees';
        });
        state.checks = Promise.all([state.checks, check]);
        await state.checks;
      }
    }
    await state.checks;
    return state.outcome === 'barred' ? [] : verified;
  }

  private async differs(worker: RemoteWorker, task: Task, result: ItemResult): Promise<boolean> {
    const first = await this.runElsewhere(worker, task);
    if (!first || bitsOf(first) === bitsOf(result)) return false;
    // Bits say nothing about a study that cannot repeat its own.
    const second = await this.runElsewhere(worker, task);
    return !second || bitsOf(second) === bitsOf(first);
  }

  /** The first sound result of a one-item task: from here or, if the study has never worked here, from other workers. */
  private async runElsewhere(worker: RemoteWorker, task: Task): Promise<ItemResult | undefined> {
    const { here, workers, runOn, hasUserCode } = this.options;
    const attempt = async (run: Run): Promise<ItemResult | undefined> => {
      const [result] = (await run(task)).items;
      return result && !hasFailed(result) ? result : undefined;
    };
    const own = await attempt(() => this.queue.add(() => here.run(task)));
    this.worksHere ||= own !== undefined;
    if (this.worksHere || !hasUserCode) return own;
    const others = workers().filter(
      (other) => other !== worker && this.checksByWorker.get(other)?.outcome === 'agrees',
    );
    for (const other of others.slice(0, OTHER_WORKERS_TRIED)) {
      const result = await attempt(() => runOn(other, task));
      if (result) return result;
    }
    return undefined;
  }
}

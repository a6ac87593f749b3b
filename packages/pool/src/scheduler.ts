import type { Ledger, OpenCell, StopRule } from '@csweep/sweep';
import PQueue from 'p-queue';
import { type Assignment, Backlog } from './backlog';
import type { Executor } from './executor';
import type { CellContext, LiveCell } from './live-cell';
import type { Meter } from './meter';
import type { Task, TaskResult } from './task';

const FAILURES_THAT_END_A_RUN = 20;
/** How long a stop waits for the tasks in flight. Most take less. */
const GRACE_MS = 600;
/** How soon workers that have joined get work. */
const POLL_MS = 100;
const TICK_MS = 500;

export interface Schedule {
  ledger: Ledger;
  executor: Executor;
  meter: Meter;
  context: CellContext;
  study: string;
  timeoutSeconds: number;
  /** Whether the study has worked before, in which case failures do not end the run. */
  proven: boolean;
  signal: AbortSignal;
  onFailure(cell: OpenCell, message: string): void;
  /** Called twice a second. If it throws, the run ends with that error. */
  onTick(): void;
}

/** `broken`: the first cells all failed. */
export type ScheduleEnd = 'finished' | 'stopped' | 'broken';

/** Keeps an executor busy with a ledger's open cells. */
export class Scheduler {
  private readonly queue = new PQueue({ concurrency: 1 });
  private readonly backlog: Backlog;
  private proven: boolean;
  private failures = 0;
  /** Tasks that have left the queue and wait to be folded. */
  private unsettled = 0;
  private over = false;
  private end: (end: ScheduleEnd) => void = () => {};
  private fail: (error: unknown) => void = () => {};

  constructor(private readonly schedule: Schedule) {
    this.backlog = new Backlog(schedule.ledger, schedule.context);
    this.proven = schedule.proven;
  }

  async run(): Promise<ScheduleEnd> {
    const { signal } = this.schedule;
    let grace: NodeJS.Timeout | undefined;
    const stop = (): void => {
      this.queue.pause();
      grace = setTimeout(() => this.end('stopped'), GRACE_MS);
      this.step();
    };
    const poll = setInterval(() => this.step(), POLL_MS);
    const tick = setInterval(() => this.step(this.schedule.onTick), TICK_MS);
    signal.addEventListener('abort', stop);
    try {
      return await new Promise<ScheduleEnd>((resolve, reject) => {
        this.end = (end) => {
          this.over = true;
          resolve(end);
        };
        this.fail = reject;
        this.step();
      });
    } finally {
      this.over = true;
      this.queue.pause();
      clearInterval(poll);
      clearInterval(tick);
      clearTimeout(grace);
      signal.removeEventListener('abort', stop);
    }
  }

  private step(before?: () => void): void {
    if (this.over) return;
    try {
      before?.();
      if (this.backlog.isEmpty()) this.end('finished');
      else if (!this.proven && this.failures >= FAILURES_THAT_END_A_RUN) this.end('broken');
      else if (!this.schedule.signal.aborted) this.dispatch();
      else if (this.queue.pending + this.unsettled === 0) this.end('stopped');
    } catch (error) {
      this.over = true;
      this.fail(error);
    }
  }

  /**
   * Fills every slot and queues one task more, which starts the moment a slot frees, before any folding.
   * While cells are slow to prepare nothing is queued, so that a free thread can go on with the cell that it has.
   */
  private dispatch(): void {
    const { queue } = this;
    const { executor } = this.schedule;
    const slots = executor.workers().reduce((total, { threads }) => total + threads, 0);
    if (slots === 0) return;
    queue.concurrency = slots + (executor.reserve?.() ?? 0);
    const isPatient = this.backlog.hasSlowSetups(slots);
    while (queue.size === 0 && !(isPatient && (this.unsettled > 0 || queue.pending >= slots))) {
      const assignment = this.backlog.next(slots, queue.pending + this.unsettled < slots);
      if (!assignment) return;
      const task = this.taskOf(assignment);
      const run = async (): Promise<void> => {
        const result = await executor.run(task, assignment.worker);
        this.unsettled++;
        // After p-queue has freed the slot and the next task has been sent.
        setImmediate(() => this.step(() => this.settle(assignment, result)));
      };
      queue.add(run).catch(this.fail);
    }
  }

  private taskOf({ claims, sliceSeconds, budgetSeconds }: Assignment): Task {
    const rules: StopRule[] = [...new Set(claims.map(({ cell }) => cell.open.rule))];
    const items = claims.map(({ cell, claim }) => ({ ...claim, rule: rules.indexOf(cell.open.rule) }));
    const { study, timeoutSeconds } = this.schedule;
    return { study, rules, items, sliceSeconds, budgetSeconds, timeoutSeconds };
  }

  private settle(assignment: Assignment, { worker, items }: TaskResult): void {
    this.unsettled--;
    const spent = assignment.claims.map(({ cell, claim }, i) => {
      const result = items[i];
      const before = cell.trials;
      if (cell.settle(claim, result)) this.store(cell, cell.trials - before);
      if (!result) return undefined;
      const seconds = result.seconds + result.setupSeconds;
      this.schedule.meter.addWork(worker, result.next - claim.from, seconds);
      return seconds;
    });
    this.backlog.review(assignment, spent, worker);
  }

  private store(cell: LiveCell, newTrials: number): void {
    const { ledger, meter, onFailure } = this.schedule;
    const update = cell.update();
    ledger.update(update);
    meter.noteCell(cell, update.state, newTrials);
    if (update.failure !== null) onFailure(cell.open, update.failure);
    if (cell.failed && !cell.fault?.intractable) this.failures++;
    else if (cell.finished || !cell.fault) this.proven = true;
  }
}

import { OperationError } from '@csweep/base';
import { type Executor, processName, type WorkerInfo } from './executor';
import { Host, type HostOutcome, type HostStreams } from './host';
import type { Crash } from './host-protocol';
import type { Task, TaskResult } from './task';
import { faultResult } from './thread-faults';

const BLAMELESS_CRASHES_PER_THREAD = 5;

export type LocalOptions = HostStreams & Pick<WorkerInfo, 'threads'>;

/** The part of a task that ran before a crash, if any did. */
function partBefore(task: Task, { item, trial }: Crash): Task | undefined {
  if (item > 0) return { ...task, items: task.items.slice(0, item) };
  const [first] = task.items;
  return item === 0 && trial > first.from ? { ...task, items: [{ ...first, to: trial }] } : undefined;
}

/** Runs tasks on this machine's cores, and turns every kind of crash into one cell's fault. */
export class LocalExecutor implements Executor {
  private readonly name = processName();
  private readonly hosts = new Set<Host>();
  private shared: Host | undefined;
  private blamelessCrashes = 0;
  private closed = false;

  constructor(private readonly options: LocalOptions) {}

  workers(): WorkerInfo[] {
    return [{ name: this.name, threads: this.options.threads }];
  }

  /** Starts the threads, which otherwise start as tasks need them. */
  warm(): void {
    this.shared ??= this.start(this.options.threads, false);
  }

  async run(task: Task): Promise<TaskResult> {
    if (!this.shared?.alive) this.shared = this.start(0, false);
    let outcome = await this.shared.run(task);
    if ('crash' in outcome && outcome.crash.mayBeLeak)
      outcome = await this.runAlone(outcome.wholeProcess ? task : (partBefore(task, outcome.crash) ?? task));
    return { worker: this.name, items: this.itemsOf(task, outcome) };
  }

  /**
   * Another thread may have aborted the process, or earlier trials may have leaked. So a chunk is blamed only if it
   * crashes a new process as its first. Until then the work before it is saved, which brings it to the front.
   */
  private async runAlone(task: Task): Promise<HostOutcome> {
    const own = this.start(1, true);
    const outcome = await own.run(task);
    await own.close();
    const before = 'crash' in outcome && outcome.crash.mayBeLeak && partBefore(task, outcome.crash);
    return before ? this.runAlone(before) : outcome;
  }

  private start(threads: number, isolated: boolean): Host {
    if (this.closed) throw new OperationError('the workers have been stopped');
    const host = new Host({ threads, isolated }, this.options);
    this.hosts.add(host);
    void host.gone.then(() => this.hosts.delete(host));
    return host;
  }

  private itemsOf(task: Task, outcome: HostOutcome): TaskResult['items'] {
    if ('results' in outcome) {
      this.blamelessCrashes = 0;
      return JSON.parse(outcome.results);
    }
    const { item, trial, message } = outcome.crash;
    if (item < 0 && ++this.blamelessCrashes > BLAMELESS_CRASHES_PER_THREAD * this.options.threads) {
      throw new OperationError(`workers keep stopping before they begin a cell: ${message}`);
    }
    return task.items.map((each, i) => (i === item ? faultResult(each, { at: trial, message }) : null));
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.hosts].map((host) => host.close()));
  }
}

import type { Task, TaskResult } from '@csweep/pool';
import { LEASE_SECONDS, type TaskMessage } from './messages';
import type { Sender } from './queues';

interface Lease {
  task: Task;
  silentSeconds: number;
  resolve(result: TaskResult): void;
}

/** A worker as its coordinator sees it. Each task sent to it has a lease, which is settled exactly once. */
export class RemoteWorker {
  private readonly leases = new Map<number, Lease>();
  private silentSeconds = 0;

  constructor(
    readonly name: string,
    readonly threads: number,
    private readonly tasks: Sender<TaskMessage>,
  ) {}

  /** Tasks that wait on the worker, so that a thread that comes free need not wait for the network. */
  get reserve(): number {
    return Math.floor(this.threads / 4);
  }

  get hasRoom(): boolean {
    return this.leases.size < this.threads + this.reserve;
  }

  get load(): number {
    return this.leases.size / this.threads;
  }

  get isLost(): boolean {
    return this.silentSeconds >= LEASE_SECONDS;
  }

  assign({ id, task }: TaskMessage): Promise<TaskResult> {
    void this.tasks.send({ id, task });
    return new Promise((resolve) => this.leases.set(id, { task, silentSeconds: 0, resolve }));
  }

  /** Undefined once the task has been answered or its lease has expired. */
  taskOf(id: number): Task | undefined {
    return this.leases.get(id)?.task;
  }

  /** With no items, the scheduler hands the work out again. */
  settle(id: number, items: TaskResult['items'] = []): void {
    this.leases.get(id)?.resolve({ worker: this.name, items });
    this.leases.delete(id);
  }

  renew(taskIds: readonly number[]): void {
    this.silentSeconds = 0;
    for (const id of taskIds) {
      const lease = this.leases.get(id);
      if (lease) lease.silentSeconds = 0;
    }
  }

  /** Lets a second pass, and returns how many leases expired. */
  tick(): number {
    this.silentSeconds++;
    const expired = [...this.leases].filter(([, lease]) => ++lease.silentSeconds > LEASE_SECONDS);
    for (const [id] of expired) this.settle(id);
    return expired.length;
  }

  close(): void {
    for (const id of this.leases.keys()) this.settle(id);
    this.tasks.close();
  }
}

// A run has one queue of reports to its coordinator, and one queue of tasks for each worker. Tasks are
// addressed, so a worker never takes one that it cannot run, and the coordinator knows what a lost one held.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Job, Queue, Worker } from 'bullmq';
import { newId, prefixOf } from './board';
import type { Link } from './link';

export const REPORTS = 'reports';
export const tasksOf = (seat: string): string => `tasks-${seat}`;

/** Enough that the time of a round trip does not limit the rate. */
const JOBS_AT_ONCE = 16;

export interface Receiver {
  close(): void;
}

/** Puts messages on a queue. Those that gather while one job is on its way share the next, so load makes it cheaper. */
export class Sender {
  private readonly queue: Queue;
  private gathered: unknown[] = [];
  private delivery = Promise.resolve(true);
  private closed = false;

  constructor(
    private readonly link: Link,
    run: string,
    name: string,
    private readonly isWanted?: () => Promise<boolean>,
  ) {
    this.queue = new Queue(name, {
      connection: link.redis,
      prefix: prefixOf(run),
      skipVersionCheck: true,
      // Nothing reads BullMQ's events.
      streams: { events: { maxLen: 1 } },
    });
    this.queue.on('error', link.fail);
  }

  /** Resolves to whether it was sent. A failure ends the link. */
  send(message: unknown): Promise<boolean> {
    if (this.gathered.push(message) === 1) this.delivery = this.delivery.then(() => this.deliver());
    return this.delivery;
  }

  private async deliver(): Promise<boolean> {
    try {
      const isWanted = await (this.isWanted?.() ?? nextTurn(true));
      const messages = this.gathered;
      this.gathered = [];
      if (!isWanted || this.closed) return false;
      await this.queue.add('messages', messages, { jobId: `job-${newId()}` });
      return true;
    } catch (error) {
      this.link.fail(error);
      return false;
    }
  }

  close(): void {
    this.closed = true;
    this.queue.close().catch(this.link.fail);
  }
}

export function openReceiver(
  link: Link,
  run: string,
  name: string,
  receive: (message: unknown) => void,
): Receiver {
  const unpack = async ({ data }: Job<unknown>): Promise<void> => {
    for (const message of [data].flat()) receive(message);
  };
  const worker = new Worker(name, unpack, {
    connection: link.redis,
    prefix: prefixOf(run),
    skipVersionCheck: true,
    concurrency: JOBS_AT_ONCE,
    // Only the queue's own worker would look for stalled jobs. The coordinator reissues them to any worker.
    skipStalledCheck: true,
    runRetryDelay: 50,
    removeOnComplete: { count: 0 },
    removeOnFail: { count: 0 },
  });
  let open = true;
  const fail = (error: unknown): void => {
    if (open) link.fail(error);
  };
  // BullMQ's own errors are about jobs that have been erased in the meantime.
  worker.on('error', (error) => error.name === 'ReplyError' && fail(error));
  worker.waitUntilReady().catch(fail);
  return {
    close() {
      open = false;
      void worker.close(true);
    },
  };
}

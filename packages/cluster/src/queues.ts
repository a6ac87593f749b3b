// A run has one queue of reports to its coordinator, and one queue of tasks for each worker. Tasks are
// addressed, so a worker never takes one that it cannot run, and the coordinator knows what a lost one held.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Job, Queue, Worker } from 'bullmq';
import type { Connection } from './connection';
import { newId, prefixOf } from './run-registry';

export const REPORTS = 'reports';
export const tasksOf = (session: string): string => `tasks-${session}`;

/** Enough that the time of a round trip does not limit the rate. */
const JOBS_AT_ONCE = 16;

/** Puts messages on a queue. Those sent while one job is on its way share the next job. */
export class Sender<Message> {
  private readonly queue: Queue;
  private pending: Message[] = [];
  private delivery = Promise.resolve(true);
  private closed = false;

  constructor(
    private readonly connection: Connection,
    run: string,
    name: string,
    private readonly isWanted?: () => Promise<boolean>,
  ) {
    this.queue = new Queue(name, {
      connection: connection.redis,
      prefix: prefixOf(run),
      skipVersionCheck: true,
      // Nothing reads BullMQ's events.
      streams: { events: { maxLen: 1 } },
    });
    this.queue.on('error', connection.fail);
  }

  /** Resolves to whether it was sent. A failure ends the connection. */
  send(message: Message): Promise<boolean> {
    if (this.pending.push(message) === 1) this.delivery = this.delivery.then(() => this.deliver());
    return this.delivery;
  }

  private async deliver(): Promise<boolean> {
    try {
      const isWanted = await (this.isWanted?.() ?? nextTurn(true));
      const messages = this.pending;
      this.pending = [];
      if (!isWanted || this.closed) return false;
      await this.queue.add('messages', messages, { jobId: `job-${newId()}` });
      return true;
    } catch (error) {
      this.connection.fail(error);
      return false;
    }
  }

  close(): void {
    this.closed = true;
    this.queue.close().catch(this.connection.fail);
  }
}

/** Passes on each message of a queue, until the function that it returns is called. */
export function openReceiver(
  connection: Connection,
  run: string,
  name: string,
  receive: (message: unknown) => void,
): () => void {
  const unpack = async ({ data }: Job<unknown>): Promise<void> => {
    for (const message of [data].flat()) receive(message);
  };
  const worker = new Worker(name, unpack, {
    connection: connection.redis,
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
    if (open) connection.fail(error);
  };
  // BullMQ's own errors are about jobs that have been erased in the meantime.
  worker.on('error', (error) => error.name === 'ReplyError' && fail(error));
  worker.waitUntilReady().catch(fail);
  return () => {
    open = false;
    void worker.close(true);
  };
}

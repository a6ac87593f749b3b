// A run has one queue of reports to its coordinator, and one queue of tasks for each worker. Tasks are
// addressed, so a worker never takes one that it cannot run, and the coordinator knows what a lost one held.
import { type Job, Queue, Worker } from 'bullmq';
import { prefixOf } from './board';
import type { Link } from './link';

export const REPORTS = 'reports';
export const tasksOf = (seat: string): string => `tasks-${seat}`;

export interface Sender {
  /** Never rejects: a failure ends the link. */
  send(id: string, message: unknown): Promise<void>;
  close(): void;
}

export interface Receiver {
  close(): void;
}

export function openSender(link: Link, run: string, name: string): Sender {
  const queue = new Queue(name, {
    connection: link.redis,
    prefix: prefixOf(run),
    skipVersionCheck: true,
    // Nothing reads BullMQ's events or its finished jobs.
    streams: { events: { maxLen: 1 } },
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  });
  queue.on('error', link.fail);
  return {
    send: (jobId, message) => queue.add(name, message, { jobId }).then(() => {}, link.fail),
    close: () => void queue.close().catch(link.fail),
  };
}

export function openReceiver(
  link: Link,
  run: string,
  name: string,
  concurrency: number,
  receive: (message: unknown) => void | Promise<void>,
): Receiver {
  const worker = new Worker(name, async ({ data }: Job<unknown>) => receive(data), {
    connection: link.redis,
    prefix: prefixOf(run),
    skipVersionCheck: true,
    concurrency,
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

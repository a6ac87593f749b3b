import { messageOf } from '@csweep/base';
import { builtEntry } from '@csweep/base/system';
import { Piscina } from 'piscina';
import {
  EXHAUSTION,
  type HostReply,
  type HostRequest,
  type HostSetup,
  type ThreadTask,
} from './host-protocol';

const WATCH_MS = 100;
/** Starting many threads on few cores is slow, and is no hang. */
const LEAST_START_SECONDS = 120;
const KEYS_KEPT = 8;

function causeOf(error: unknown): string {
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'ERR_WORKER_OUT_OF_MEMORY')
    return 'ran out of memory';
  return messageOf(error).replace(/^worker exited with code: (\d+)$/, 'the study called process.exit($1)');
}

/** Aborts `hang` when a thread stays at one position for too long. */
function watch(position: Float64Array, timeoutSeconds: number, hang: AbortController): NodeJS.Timeout {
  // Counting looks, not reading a clock, so that a suspended machine does not wake up to time-outs.
  let [item, trial, looks] = [-1, -1, 0];
  return setInterval(() => {
    if (position[0] !== item || position[1] !== trial) [item, trial, looks] = [position[0], position[1], 0];
    const limit = item < 0 ? Math.max(timeoutSeconds, LEAST_START_SECONDS) : timeoutSeconds;
    if (position[2] !== 1 && looks++ * WATCH_MS > limit * 1000) hang.abort();
  }, WATCH_MS);
}

/** One worker thread, seen from its host. It is a pool of one, so that the host can choose it for a task. */
export class HostThread {
  /** The cells that it has run last, and so probably has prepared. */
  keys: string[] = [];
  private readonly pool: Piscina<ThreadTask, string>;

  constructor({ isolated }: HostSetup) {
    this.pool = new Piscina({
      // Its default export runs a `ThreadTask`.
      filename: builtEntry('worker.js').href,
      minThreads: 1,
      maxThreads: 1,
      // With atomics an idle thread runs no timers, so a stray one would fire during another cell's task.
      atomics: 'disabled',
      recordTiming: false,
      workerData: { isolated },
    });
    this.pool.on('error', (error) =>
      console.log(`an idle worker stopped and was replaced: ${causeOf(error)}`),
    );
  }

  async dispose(): Promise<void> {
    if (this.keys.length > 0) await this.pool.run({ files: {}, position: new Float64Array(3) });
  }

  /** After a crash the thread must not be used again. */
  async run({ id, task, key, timeoutSeconds }: HostRequest, files: ThreadTask['files']): Promise<HostReply> {
    this.keys = [key, ...this.keys.filter((other) => other !== key)].slice(0, KEYS_KEPT);
    const position = new Float64Array(new SharedArrayBuffer(24)).fill(-1);
    const hang = new AbortController();
    const timer = watch(position, timeoutSeconds, hang);
    try {
      return { id, results: await this.pool.run({ task, files, position }, { signal: hang.signal }) };
    } catch (error) {
      const timedOut = `timed out: one chunk of trials took over ${timeoutSeconds} s (see --task-timeout)`;
      const message = hang.signal.aborted ? timedOut : causeOf(error);
      void this.pool.destroy();
      const [item, trial] = position;
      return { id, crash: { item, trial, message, mayBeLeak: EXHAUSTION.test(message) } };
    } finally {
      clearInterval(timer);
    }
  }
}

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bench, Suite, Timed } from '../suite';

const FLEET = { processes: 8, threads: 32 };
/** What the scheduler aims at for one task, and so how often a core asks for work. */
const TASK_SECONDS = 0.4;

const SLEEPER = `import { defineStudy, z } from 'csweep';
const never = new Int32Array(new SharedArrayBuffer(4));
export default defineStudy({
  name: 'sleeper',
  version: 1,
  params: z.object({ cell: z.int(), ms: z.number() }),
  metrics: { heads: 'rate' },
  chunkSize: 1,
  prepare: ({ ms }) => ({
    trial(rng) {
      Atomics.wait(never, 0, 0, ms);
      return { heads: rng.uniform() < 0.5 };
    },
  }),
});`;

/** Each trial takes no time but moves its thread's clock on by a task's length, so each task is one trial. */
const INSTANT = `import { defineStudy, z } from 'csweep';
const now = performance.now.bind(performance);
let skew = 0;
performance.now = () => now() + skew;
export default defineStudy({
  name: 'instant',
  version: 1,
  params: z.object({ cell: z.int() }),
  metrics: { heads: 'rate' },
  chunkSize: 1,
  prepare: () => ({
    trial(rng) {
      skew += ${1000 * TASK_SECONDS};
      return { heads: rng.uniform() < 0.5 };
    },
  }),
});`;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Waits until the machine has been mostly idle for a second, or a minute has passed. */
async function settle(): Promise<void> {
  const idleMs = (): number => cpus().reduce((total, { times }) => total + times.idle, 0) / cpus().length;
  for (let second = 0; second < 60; second++) {
    const before = idleMs();
    await sleep(1000);
    if (idleMs() - before > 800) return;
  }
}

/** Runs `measure` with a Redis and workers whose threads have started. */
async function withCluster<T>(
  bench: Bench,
  { processes, threads }: typeof FLEET,
  measure: (flags: string[]) => T,
): Promise<T> {
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const start = (command: string, args: string[]): ChildProcess =>
    spawn(command, args, { cwd: bench.dir, stdio: 'ignore' });
  const redis = start('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '']);
  await once(redis, 'spawn');
  const studies = ['--study', 'sleeper.ts', '--study', 'instant.ts'];
  const workers = Array.from({ length: processes }, () =>
    start(process.execPath, [bench.cli, 'worker', '--redis', url, '--workers', `${threads}`, ...studies]),
  );
  try {
    await settle();
    return measure(['--redis', url, '--workers', '0']);
  } finally {
    const running = [...workers, redis].filter(({ exitCode }) => exitCode === null);
    await Promise.all(running.map((child) => child.kill() && once(child, 'exit')));
  }
}

function runner(bench: Bench, name: string, sweep: object): (flags: string[]) => Timed & { db: string } {
  const file = bench.write(`${name}.json`, sweep);
  let runs = 0;
  return (flags) => {
    const db = `${name}-${runs++}.db`;
    return { ...bench.csweep('run', file, '--db', db, '--quiet', ...flags), db };
  };
}

function workSeconds(bench: Bench, db: string): number {
  const rows: { seconds: number }[] = JSON.parse(
    bench.csweep('query', '--db', db, '--format', 'json').stdout,
  );
  return rows.reduce((total, { seconds }) => total + seconds, 0);
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

async function twoWorkers(bench: Bench): Promise<void> {
  const run = runner(bench, 'decode', {
    study: 'icp-mac',
    grid: { m: [6, 8, 10], sigma2: [0.5, 1, 2, 4] },
    fixed: { n: 16, seed: bench.seed },
    stop: { trials: 3e6 },
  });
  const local = run(['--workers', '2']);
  const remote = await withCluster(bench, { processes: 2, threads: 1 }, run);
  bench.record({
    name: 'Two one-thread workers through Redis',
    size: '12 cells of icp-mac, 3e6 trials each',
    seconds: remote.seconds,
    peer: { name: 'two local threads', seconds: local.seconds },
    note: `${percent(local.seconds / remote.seconds)} of the local rate`,
  });
}

async function sleepingFleet(bench: Bench): Promise<void> {
  const [cells, trials, ms] = [1500, 200, 50];
  const grid = { cell: `1..${cells}`, ms, seed: bench.seed };
  const run = runner(bench, 'sleep', { study: './sleeper.ts', grid, stop: { trials } });
  const { seconds, peakMegabytes, db } = await withCluster(bench, FLEET, run);
  const available = FLEET.processes * FLEET.threads * seconds;
  bench.record({
    name: `${FLEET.processes} workers of ${FLEET.threads} threads`,
    size: `${cells} cells of ${trials} trials that sleep ${ms} ms`,
    seconds,
    peakMegabytes,
    note:
      `busy ${percent(workSeconds(bench, db) / available)} of the whole command; ` +
      `${percent((cells * trials * ms) / 1000 / available)} by the sleep asked for`,
  });
}

async function ceiling(bench: Bench): Promise<void> {
  const [cells, trials] = [400, 100];
  const grid = { cell: `1..${cells}`, seed: bench.seed };
  const run = runner(bench, 'instant', { study: './instant.ts', grid, stop: { trials } });
  const { seconds, cpuSeconds, peakMegabytes } = await withCluster(bench, { processes: 2, threads: 16 }, run);
  const tasks = cells * trials;
  bench.record({
    name: "The coordinator's ceiling",
    size: `${tasks} tasks that take no time`,
    seconds,
    peakMegabytes,
    note:
      `${Math.round(tasks / seconds)} tasks/s with Redis and workers on the same cores; ` +
      `${Math.round(tasks / cpuSeconds)} per second of its own CPU, ` +
      `a projection of ${Math.round((TASK_SECONDS * tasks) / cpuSeconds)} cores at ${TASK_SECONDS} s a task`,
  });
}

const suite: Suite = async (bench) => {
  bench.write('sleeper.ts', SLEEPER);
  bench.write('instant.ts', INSTANT);
  await twoWorkers(bench);
  await sleepingFleet(bench);
  await ceiling(bench);
};

export default suite;

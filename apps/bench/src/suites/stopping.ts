import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { SLEEPER } from '../sleeper';
import type { Bench } from '../suite';

const WORKERS = 2;
const REPEATS = 5;

/** Each trial also appends one byte to a file, which tells how many had run at a kill. */
const COUNTING_SLEEPER = `import { appendFileSync } from 'node:fs';${SLEEPER}`.replace(
  '0, ms),',
  "0, ms), appendFileSync('trials', '.'),",
);

async function interrupt(
  bench: Bench,
  args: string[],
  signal: NodeJS.Signals,
  afterMs: number,
): Promise<number> {
  const child = spawn(process.execPath, [bench.cli, 'run', ...args, '--workers', String(WORKERS)], {
    cwd: bench.dir,
    stdio: 'ignore',
  });
  await sleep(afterMs);
  const sent = performance.now();
  child.kill(signal);
  await once(child, 'exit');
  return (performance.now() - sent) / 1000;
}

function timeToExit(bench: Bench, ...args: string[]): number {
  const started = performance.now();
  spawnSync(process.execPath, [bench.cli, ...args], { cwd: bench.dir });
  return (performance.now() - started) / 1000;
}

async function workLostToKill(bench: Bench, cells: number, repeat: number): Promise<number> {
  const ms = 10;
  const db = ['--db', `kill-${cells}-${repeat}.db`];
  const counter = bench.write('trials', '');
  await interrupt(
    bench,
    ['--study', 'counting.ts', '-p', `ms=${ms}`, '-p', `x=1..${cells}`, '--stop', 'trials=1e6', ...db],
    'SIGKILL',
    4000 + 230 * repeat,
  );
  const [{ trials }] = JSON.parse(bench.csweep('status', '--format', 'json', ...db).stdout);
  return ((statSync(counter).size - trials) * ms) / 1000 / WORKERS;
}

/** How soon a run stops, and what a kill costs. */
export default async function stopping(bench: Bench): Promise<void> {
  bench.write('sleeper.ts', SLEEPER);
  bench.write('counting.ts', COUNTING_SLEEPER);
  const slow = ['--study', 'sleeper.ts', '-p', 'ms=60000'];
  const size = 'a trial of 60 s';
  bench.record({ name: 'exit after Ctrl-C', size, seconds: await interrupt(bench, slow, 'SIGINT', 2000) });
  bench.record({
    name: 'overrun of --time-limit',
    size,
    seconds: timeToExit(bench, 'run', ...slow, '--time-limit', '2s') - 2,
  });
  bench.record({
    name: 'refusing a grid',
    size: '1e12 cells',
    seconds: timeToExit(bench, 'run', ...slow, '-p', 'x=1..1000000000000'),
  });
  for (const cells of [1, 20]) {
    const losses: number[] = [];
    for (let repeat = 0; repeat < REPEATS; repeat++) losses.push(await workLostToKill(bench, cells, repeat));
    bench.record({
      name: 'work lost to kill -9, per worker',
      size: `${cells} cells`,
      seconds: Math.max(...losses),
      note: `worst of ${REPEATS}`,
    });
  }
}

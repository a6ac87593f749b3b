import { SLEEPER } from '../sleeper';
import type { Bench } from '../suite';

const MANY_WORKERS = 64;
const SLEEP_MS = 20;

function icpMac(bench: Bench, cells: number): string {
  const grid = { m: 12, n: 48, sigma2: 2, estimator: 'plain', design_seed: bench.seed, seed: `1..${cells}` };
  return bench.write(`real-${cells}.json`, { study: 'icp-mac', grid, stop: { trials: 1.6e8 / cells } });
}

function twoAgainstOne(bench: Bench): void {
  for (const cells of [1, 40]) {
    const [one, two] = ['1', '2'].map((n) =>
      bench.csweep('run', icpMac(bench, cells), '--workers', n, '--db', `${cells}-${n}.db`),
    );
    bench.record({
      name: 'icp-mac on 2 workers',
      size: `${cells} cells`,
      ...two,
      peer: { name: '1 worker', seconds: one.seconds },
    });
  }
}

/** Workers live in another process, so this one's CPU time is the coordinator's. */
function coordinatorLoad(bench: Bench): void {
  for (const cells of [1, 40]) {
    const run = bench.library(`
      let first, share;
      await csweep.runSweep(${JSON.stringify(icpMac(bench, cells))}, { workers: 2, db: 'load-${cells}.db', onEvent({ progress }) {
        if (!progress) return;
        const { user, system } = process.cpuUsage();
        first ??= { cpu: user + system, seconds: progress.seconds };
        share = (user + system - first.cpu) / 1e6 / (progress.seconds - first.seconds);
      } });
      console.log(share);`);
    const note = `${((100 * Number(run.stdout)) / 2).toFixed(2)}% of a core per worker`;
    bench.record({ name: 'main thread under icp-mac', size: `${cells} cells`, ...run, note });
  }
}

function manyWorkers(bench: Bench): void {
  bench.write('sleeper.ts', SLEEPER);
  for (const [cells, seconds] of [
    [1, 180],
    [2880, 90],
  ]) {
    const trials = (MANY_WORKERS * seconds * 1000) / SLEEP_MS;
    const db = ['--db', `sleep-${cells}.db`];
    const sweep = [
      '--study',
      'sleeper.ts',
      '-p',
      `x=1..${cells}`,
      '-p',
      `ms=${SLEEP_MS}`,
      '--stop',
      `trials=${trials / cells}`,
    ];
    const run = bench.csweep('run', ...sweep, '--workers', String(MANY_WORKERS), ...db);
    const note = `${((100 * seconds) / run.seconds).toFixed(1)}% busy, start-up included`;
    bench.record({ name: `${MANY_WORKERS} sleeping workers`, size: `${cells} cells`, ...run, note });
  }
}

export default function workers(bench: Bench): void {
  twoAgainstOne(bench);
  coordinatorLoad(bench);
  manyWorkers(bench);
}

import type { Bench } from '../suite';

const ONE_TRIAL = `
import { defineStudy, z } from 'csweep';
export default defineStudy({
  name: 'one',
  params: z.object({ a: z.number(), b: z.number() }),
  metrics: { hit: 'rate', y: 'mean' },
  prepare: ({ a, b }) => ({ trial: (rng) => ({ hit: rng.bernoulli(0.5), y: rng.normal(a, b) }) }),
});`;

/** The orchestrator's own cost, on cells of one trial. */
export default function scale(bench: Bench): void {
  bench.write('one.ts', ONE_TRIAL);
  for (const cells of [100_000, 1_000_000]) {
    const grid = { a: `1..${cells / 1000}`, b: '1..1000' };
    const file = bench.write(`${cells}.json`, {
      study: './one.ts',
      grid,
      fixed: { seed: bench.seed },
      stop: { trials: 1 },
    });
    const size = `${cells} cells`;
    const db = ['--db', `${cells}.db`];
    const run = bench.csweep('run', file, '--workers', '2', ...db);
    bench.record({ name: 'run', size, ...run, note: `${Math.round(cells / run.seconds)} cells/s` });
    const commands = {
      'run again': ['run', file, ...db],
      resume: ['resume', ...db],
      status: ['status', ...db],
      plan: ['plan', file, ...db],
      backup: ['backup', '-o', `copy-${cells}.db`, ...db],
      merge: ['merge', `${cells}.db`, '--db', `merged-${cells}.db`],
      'rm --prune': ['rm', String(cells), '--prune', ...db],
    };
    for (const [name, args] of Object.entries(commands))
      bench.record({ name, size, ...bench.csweep(...args) });
    const options = JSON.stringify({ db: `library-${cells}.db`, workers: 2 });
    bench.record({
      name: 'runSweep()',
      size,
      ...bench.library(`await csweep.runSweep(${JSON.stringify(file)}, ${options});`),
    });
  }
}

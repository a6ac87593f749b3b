import type { Bench } from '../suite';

const SEEDS = 1000;
const LOG_NORMAL = 'Math.exp(rng.normal())';
const SHRINK = 'x * (0.8 + 0.2 * rng.uniform())';
/** The mean and the mean square of the factor in SHRINK. */
const [FACTOR, SQUARE] = [0.9, 0.81 + 0.04 / 12];

/** The first method gives `x`, and the second `y`. The truth is the second's metric less the first's. */
const CASES: [kind: string, data: string, x: string, y: string, truth: number][] = [
  ['mean', 'a gap of 0.01 in normal noise', 'rng.normal(2)', 'x + rng.normal(0.01, 0.1)', 0.01],
  ['mean', 'a log-normal gap', LOG_NORMAL, SHRINK, (FACTOR - 1) * Math.exp(0.5)],
  ['mean', '2% bursts', 'rng.exponential()', 'rng.bernoulli(0.02) ? x + 5 * rng.exponential() : x', 0.1],
  ['rate', '2% of trials turned', 'rng.bernoulli(0.5)', 'rng.bernoulli(0.02) || x', 0.01],
  ['rms', 'a log-normal gap', LOG_NORMAL, SHRINK, (Math.sqrt(SQUARE) - 1) * Math.E],
  ['sd', '2% bursts', 'rng.normal()', 'rng.bernoulli(0.02) ? 3 * x : x', Math.sqrt(1.16) - 1],
];

type Row = Record<string, number>;

/** How often `compare` holds a true difference under the default stop rule, and how wide its interval is. */
export default function pairedCoverage(bench: Bench): void {
  for (const [index, [kind, data, x, y, truth]] of CASES.entries()) {
    const study = bench.write(
      `case-${index}.ts`,
      `import { defineStudy, z } from 'csweep';
      export default defineStudy({ name: 's', params: z.object({ method: z.int() }), metrics: { x: '${kind}', gap: 'mean' },
        prepare: ({ method }) => ({ trial(rng) { const x = ${x}, y = ${y}; return { x: method ? y : x, gap: y - x }; } }) });`,
    );
    const grid = { seed: `${bench.seed}..${bench.seed + SEEDS - 1}`, method: [0, 1] };
    const sweep = bench.write(`case-${index}.json`, { study, grid, paired: ['method'] });
    const db = ['--db', `case-${index}.db`];
    const rowsOf = (...command: string[]): Row[] =>
      JSON.parse(bench.csweep(...command, '--format', 'json', ...db).stdout);
    const { seconds } = bench.csweep('run', sweep, ...db);
    const rows = rowsOf('compare', '--along', 'method', '--baseline', '0', '--metric', 'x');
    const covered = rows.filter((row) => row.difference_lo <= truth && truth <= row.difference_hi);
    let note = `covers ${((100 * covered.length) / rows.length).toFixed(1)}%`;
    if (kind === 'mean' || kind === 'rate') {
      // The pairs are the trials of the shorter cell, so its `gap` has the paired t interval's standard error.
      const cells = rowsOf('query', '--columns', 'seed,trials,gap_se');
      const ratios = rows.map(({ seed, paired_trials, difference_lo, difference_hi }) => {
        const shorter = cells.find((cell) => cell.seed === seed && cell.trials === paired_trials) as Row;
        return (difference_hi - difference_lo) / (2 * 1.96 * shorter.gap_se);
      });
      const [median, most] = [SEEDS / 2, SEEDS - 1].map((rank) => ratios.sort((a, b) => a - b)[rank]);
      note += `, ${median.toFixed(2)}× as wide as the paired t interval and at most ${most.toFixed(2)}×`;
    }
    bench.record({ name: `paired ${kind} with ${data}`, size: `${SEEDS} seeds`, seconds, note });
  }
}

import type { Bench } from '../suite';

const SEEDS = 1000;
const LOG_NORMAL = 'Math.exp(rng.normal())';
const WIDE_LOG_NORMAL = 'Math.exp(rng.normal(0, 1.5))';
const STUDENT = 'rng.normal() / Math.sqrt(rng.gamma(1.5) / 1.5)';
const BURSTS = 'rng.normal(0, rng.bernoulli(0.02) ? 10 : 1)';
const P99 = "{ kind: 'quantile', p: 0.99 }";

const CASES: [metric: string, data: string, draw: string, truth: number][] = [
  ["'mean'", 'a 1% spike', 'rng.bernoulli(0.01) ? 11 : 1', 1.1],
  ["'mean'", '98% nulls', 'rng.bernoulli(0.02) ? rng.exponential() : null', 1],
  ["'mean'", 'log-normal, σ = 1.5', WIDE_LOG_NORMAL, Math.exp(1.125)],
  ["'sd'", 'log-normal, σ = 1', LOG_NORMAL, Math.sqrt(Math.E * (Math.E - 1))],
  ["'sd'", "Student's t, 3 degrees", STUDENT, Math.sqrt(3)],
  ["'sd'", '2% bursts', BURSTS, Math.sqrt(2.98)],
  ["'rms'", 'log-normal, σ = 1', LOG_NORMAL, Math.E],
  ["'rms'", 'log-normal, σ = 1.5', WIDE_LOG_NORMAL, Math.exp(2.25)],
  ["'rms'", 'Pareto, α = 3', 'Math.exp(rng.exponential(3))', Math.sqrt(3)],
  ["'rms'", '2% bursts', BURSTS, Math.sqrt(2.98)],
  [P99, 'log-normal, σ = 1', LOG_NORMAL, Math.exp(2.326347874)],
  [P99, '5% bursts', 'rng.bernoulli(0.05) ? rng.exponential(0.1) : 0', 10 * Math.log(5)],
  ["'ratio'", 'log-normal denominators', `((y) => [y * rng.exponential(), y])(${LOG_NORMAL})`, 1],
  ["'ratio'", 'log-normal numerators, σ = 1.5', `[${WIDE_LOG_NORMAL}, rng.exponential()]`, Math.exp(1.125)],
  ["'ratio'", '5% bursts of bit errors', '[rng.bernoulli(0.05) ? rng.integer(101) : 0, 100]', 0.025],
];

/** How often each kind's interval holds the truth under the default stop rule. */
export default function coverage(bench: Bench): void {
  for (const [index, [metric, data, draw, truth]] of CASES.entries()) {
    const study = bench.write(
      `case-${index}.ts`,
      `import { defineStudy, z } from 'csweep';
      export default defineStudy({ name: 's', params: z.object({}), metrics: { x: ${metric} },
        prepare: () => ({ trial: (rng) => ({ x: ${draw} }) }) });`,
    );
    const db = ['--db', `case-${index}.db`];
    const seeds = `seed=${bench.seed}..${bench.seed + SEEDS - 1}`;
    const { seconds } = bench.csweep('run', '--study', study, '-p', seeds, ...db);
    const sql = `SELECT avg(${truth} BETWEEN x_lo AND x_hi) AS share, round(avg(trials)) AS trials FROM s`;
    const [{ share, trials }] = JSON.parse(bench.csweep('sql', sql, '--format', 'json', ...db).stdout);
    const note = `covers ${(100 * share).toFixed(1)}% after ${trials} trials a seed`;
    bench.record({ name: `${metric} of ${data}`, size: `${SEEDS} seeds`, seconds, note });
  }
}

import icpMac from '@csweep/studies/icp-mac/study';
import type { Bench } from '../suite';
import { timeCell } from '../time-cell';

const KNOWN_K = { decoder: 'min-distance-k' };

/** What `race.py` leaves out: the other designs, a known k, fewer samples than predictors, and many environments. */
const JOBS: [cell: Record<string, unknown>, trials: number][] = [
  [{ m: 64, sigma2: 1.5 }, 2e4],
  [{ m: 64, design: 'orthogonal', sigma2: 3 }, 1e5],
  [{ m: 32, design: 'simplex', sigma2: 2 }, 1e5],
  [{ m: 32, design: 'shifted', sigma2: 2 }, 1e5],
  [{ m: 32, design: 'correlated', rho: 0.9, sigma2: 0.3 }, 5e4],
  [{ m: 16, n: 10, sigma2: 0.1 }, 2e4],
  [{ m: 16, envs: 100, sigma2: 1.5 }, 2e4],
  [{ ...KNOWN_K, m: 16, k: 8, sigma2: 4 }, 1e5],
  [{ ...KNOWN_K, m: 64, k: 3, sigma2: 2.5 }, 2e4],
];

export default async function minDistance(bench: Bench): Promise<void> {
  const { seed } = bench;
  for (const [cell, trials] of JOBS) {
    const settings = Object.entries(cell).map(([name, value]) => `${name} = ${value}`);
    for (const estimator of ['plain', 'importance']) {
      const { seconds, value } = await timeCell(
        icpMac,
        { ...cell, estimator, design_seed: seed, seed },
        trials,
      );
      bench.record({
        name: `icp-mac, ${estimator}`,
        size: `${settings.join(', ')}; ${trials} trials`,
        seconds,
        note: `p_err ${value.toPrecision(3)}`,
      });
    }
  }
}

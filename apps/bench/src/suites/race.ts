import type { Bench } from '../suite';

const SEEDS = 3;

/** icp-mac against the compiled sphere decoder; `race.py` says how. */
export default function race(bench: Bench): void {
  for (const kind of ['plain', 'precision']) {
    for (let seed = bench.seed; seed < bench.seed + SEEDS; seed++) {
      const { seconds, stdout } = bench.python(
        'race.py',
        kind,
        `"${process.execPath}" "${bench.cli}"`,
        '--seed',
        String(seed),
      );
      const { geomean, ratios } = JSON.parse(stdout.slice(stdout.lastIndexOf('{')));
      bench.record({
        name: `race.py ${kind}`,
        size: `seed ${seed}`,
        seconds,
        note: `${geomean}× C; by cell ${ratios.join(', ')}`,
      });
    }
  }
}

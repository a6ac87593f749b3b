import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createBench } from './harness';
import type { Measurement, Suite } from './suite';

const rounded = (value: number): number => Number(value.toPrecision(3));

function printRow({ name, size, seconds, peakMegabytes, peer, note }: Measurement): void {
  const against = peer ? `${rounded(peer.seconds / seconds)}× ${peer.name}` : '';
  const memory = peakMegabytes === undefined ? '' : Math.round(peakMegabytes);
  console.log(`| ${[name, size, rounded(seconds), memory, against, note ?? ''].join(' | ')} |`);
}

/** Runs the suites that the command line names, or all, and prints a Markdown table for each. */
export async function main(
  root: string,
  suites: Record<string, () => Promise<{ default: Suite }>>,
): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { seed: { type: 'string' } },
    allowPositionals: true,
  });
  const seed = Number(values.seed ?? randomInt(1, 1e6));
  console.log(`Seed ${seed}; Node ${process.version}; ${cpus().length} × ${cpus()[0].model}`);
  for (const name of positionals.length > 0 ? positionals : Object.keys(suites)) {
    if (!(name in suites))
      throw new Error(`no suite "${name}"; choose from ${Object.keys(suites).join(', ')}`);
    console.log(`\n## ${name}\n\n| Job | Input | Seconds | Peak MB | Speed | Note |\n${'| --- '.repeat(6)}|`);
    const dir = mkdtempSync(join(tmpdir(), 'csweep-bench-'));
    try {
      await (await suites[name]()).default(createBench(root, dir, seed, printRow));
    } finally {
      rmSync(dir, { recursive: true, force: true });
    }
  }
}

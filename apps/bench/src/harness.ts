import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Bench, Measurement, Timed } from './suite';

// Node cannot read a child's resource usage, and the peers need Python anyway.
const MEASURE = `
import json, os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[2:]).pid, 0)
seconds = time.perf_counter() - start
megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
with open(sys.argv[1], "w") as file:
    json.dump({"seconds": seconds, "cpuSeconds": usage.ru_utime + usage.ru_stime, "peakMegabytes": megabytes}, file)
os._exit(1 if status else 0)`;

export function createBench(
  root: string,
  dir: string,
  seed: number,
  record: (result: Measurement) => void,
): Bench {
  // A forced OpenBLAS core type would slow the peers, and extra certificates every start of Node.
  const {
    OPENBLAS_CORETYPE: _core,
    OPENBLAS_L2_SIZE: _cache,
    NODE_EXTRA_CA_CERTS: _certificates,
    ...inherited
  } = process.env;
  const env = { ...inherited, OPENBLAS_NUM_THREADS: '1', PYTHONDONTWRITEBYTECODE: '1' };
  const cli = join(root, 'dist/cli.js');

  function write(name: string, content: unknown): string {
    writeFileSync(join(dir, name), typeof content === 'string' ? content : JSON.stringify(content));
    return join(dir, name);
  }

  function time(...command: string[]): Timed {
    const usage = join(dir, 'usage.json');
    const options = { cwd: dir, env, encoding: 'utf8', maxBuffer: 2 ** 30 } as const;
    const { status, stdout, stderr } = spawnSync('python3', ['-c', MEASURE, usage, ...command], options);
    if (status !== 0) throw new Error(`${command.join(' ')} failed:\n${stderr}`);
    return { ...JSON.parse(readFileSync(usage, 'utf8')), stdout };
  }

  const baseline = (name: string): string => join(root, 'apps/bench/baselines', name);
  const entry = JSON.stringify(pathToFileURL(join(root, 'dist/index.js')));
  return {
    seed,
    dir,
    cli,
    write,
    time,
    record,
    baseline,
    csweep: (...args) => time(process.execPath, cli, ...args),
    library: (source) =>
      time(process.execPath, write('script.mjs', `import * as csweep from ${entry};\n${source}`)),
    python: (script, ...args) => time('python3', baseline(script), ...args),
  };
}

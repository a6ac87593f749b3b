import { dirname, extname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { builtEntry } from '@csweep/base/system';

export interface Launch {
  command: string[];
  folder: string;
  /** An adapter replies on descriptor 3, which leaves standard output to the script and its C code. */
  isAdapter: boolean;
  /** What to say if the command cannot be started. */
  advice: string;
}

const THREAD_LIMITS = [
  'OMP_NUM_THREADS',
  'OPENBLAS_NUM_THREADS',
  'MKL_NUM_THREADS',
  'BLIS_NUM_THREADS',
  'VECLIB_MAXIMUM_THREADS',
];

/** Over twice R's own starting size, since each garbage collection finds trial values alive and slows what follows. */
const R_HEAP = '--min-nsize=1500k';

const adapter = (path: string): string =>
  fileURLToPath(new URL(`../adapters/${path}`, builtEntry('index.js')));

function interpreted(folder: string, variable: string, usual: string, ...args: string[]): Launch {
  const program = process.env[variable] || usual;
  return {
    // The child runs in the script's folder, where a relative path would lead elsewhere.
    command: [program.includes('/') ? resolve(program) : program, ...args],
    folder,
    isAdapter: true,
    advice: `Install it, or set ${variable} to the interpreter's path.`,
  };
}

export function launchOf(path: string): Launch {
  const folder = dirname(path);
  switch (extname(path).toLowerCase()) {
    case '.py':
      return interpreted(folder, 'CSWEEP_PYTHON', 'python3', '-u', adapter('python/main.py'));
    case '.r':
      return interpreted(folder, 'CSWEEP_RSCRIPT', 'Rscript', R_HEAP, adapter('r/main.R'), adapter('r'));
    default: {
      const advice =
        'A study is a .ts, .js, .py or .R file, or an executable (chmod +x, and check its #! line).';
      return { command: [path], folder, isAdapter: false, advice };
    }
  }
}

/** Every core has a worker already, so BLAS gets one thread. Python's sets get the same order in every child. */
export function childEnvironment(): NodeJS.ProcessEnv {
  const threads = process.env.OMP_NUM_THREADS ?? '1';
  const limits = Object.fromEntries(THREAD_LIMITS.map((name) => [name, threads]));
  return { ...limits, PYTHONHASHSEED: '0', ...process.env };
}

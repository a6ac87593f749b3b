// Studies in Python and R against a bare loop over the same function. Each time is a whole command's, start included.
import { spawnSync } from 'node:child_process';
import { mediansInTurn } from '../medians';
import type { Bench, Timed } from '../suite';

const TRIALS = Number(process.env.BENCH_TRIALS ?? 400_000);
/** SimDesign is slower, so it gets fewer trials, and its time per trial is scaled up. */
const SIMDESIGN_TRIALS = TRIALS / 8;
const ROUNDS = 5;
const RSCRIPT = process.env.CSWEEP_RSCRIPT ?? 'Rscript';

const PYTHON_TRIAL = `METRICS = {"error": "mean", "covered": "rate"}
def trial(rng, n=600, df=3):
    x = rng.standard_t(df, n)
    error = x.mean()
    return {"error": error, "covered": abs(error) < 1.96 * x.std() / n**0.5}
`;
const PYTHON_BATCH = `METRICS = {"error": "mean", "covered": "rate"}
def batch(rng, trials, n=1000, df=3):
    x = rng.standard_t(df, (trials, n))
    error = x.mean(axis=1)
    return {"error": error, "covered": abs(error) < 1.96 * x.std(axis=1) / n**0.5}
`;
const R_TRIAL = `metrics <- list(error = "mean", covered = "rate")
trial <- function(n = 250, df = 3) {
  x <- rt(n, df)
  error <- mean(x)
  list(error = error, covered = abs(error) < 1.96 * sd(x) / sqrt(n))
}
`;
const SIMDESIGN = `source("by_trial.R")
suppressMessages(library(SimDesign))
cat(system.time(runSimulation(createDesign(n = 250), ${SIMDESIGN_TRIALS},
  generate = function(condition, fixed_objects) condition$n,
  analyse = function(condition, dat, fixed_objects) unlist(trial(dat)),
  summarise = function(condition, results, fixed_objects) colMeans(results),
  save = FALSE, verbose = FALSE))[["elapsed"]])`;

function pythonLoop(bench: Bench, module: string, call: string, calls: number): Timed {
  const setUp = `import numpy, ${module}\nrng = numpy.random.default_rng(${bench.seed})`;
  const loop = `for _ in range(${calls}): ${module}.${call}`;
  return bench.time(process.env.CSWEEP_PYTHON ?? 'python3', '-c', `${setUp}\n${loop}`);
}

let sweeps = 0;

function sweep(bench: Bench, study: string, workers: number, more = {}): Timed {
  const definition = { study, grid: { seed: bench.seed, df: 3 }, stop: { trials: TRIALS }, ...more };
  const name = `sweep-${sweeps++}`;
  const file = bench.write(`${name}.json`, definition);
  return bench.csweep('run', file, '--workers', String(workers), '--db', `${name}.db`);
}

/** Returns the time on one worker. */
function againstLoop(bench: Bench, study: string, runLoop: () => Timed, canPair: boolean): Timed {
  const [loop, one, two, paired] = mediansInTurn(ROUNDS, [
    runLoop,
    () => sweep(bench, study, 1),
    () => sweep(bench, study, 2),
    ...(canPair ? [(): Timed => sweep(bench, study, 1, { paired: ['df'] })] : []),
  ]);
  const size = `${TRIALS} trials of ${Math.round((1e6 * loop.seconds) / TRIALS)} µs`;
  const record = (name: string, run: Timed): void => {
    const note = `${(run.seconds / loop.seconds).toFixed(2)}× the loop's time`;
    bench.record({ name, size, ...run, peer: { name: 'a bare loop', seconds: loop.seconds }, note });
  };
  record(study, one);
  if (canPair) record(`${study}, paired`, paired);
  bench.record({
    name: `${study} on 2 workers`,
    size,
    ...two,
    peer: { name: '1 worker', seconds: one.seconds },
  });
  return one;
}

export default function languages(bench: Bench): void {
  bench.write('by_trial.py', PYTHON_TRIAL);
  againstLoop(bench, 'by_trial.py', () => pythonLoop(bench, 'by_trial', 'trial(rng)', TRIALS), true);
  bench.write('by_batch.py', PYTHON_BATCH);
  againstLoop(
    bench,
    'by_batch.py',
    () => pythonLoop(bench, 'by_batch', 'batch(rng, 1000)', TRIALS / 1000),
    false,
  );
  bench.write('by_trial.R', R_TRIAL);
  const loop = (): Timed =>
    bench.time(RSCRIPT, '-e', `source("by_trial.R"); for (i in seq_len(${TRIALS})) trial()`);
  const run = againstLoop(bench, 'by_trial.R', loop, true);
  if (spawnSync(RSCRIPT, ['-e', 'find.package("SimDesign")']).status !== 0) {
    console.error('For the comparison with SimDesign, set CSWEEP_RSCRIPT to an R that has it and jsonlite.');
    return;
  }
  const seconds = Number(bench.time(RSCRIPT, bench.write('peer.R', SIMDESIGN)).stdout.split('\n').at(-1));
  const peer = { name: 'SimDesign', seconds: (seconds * TRIALS) / SIMDESIGN_TRIALS };
  bench.record({ name: 'by_trial.R', size: `${TRIALS} trials`, ...run, peer });
}

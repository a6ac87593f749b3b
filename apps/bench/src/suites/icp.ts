import { icp } from '@csweep/core/icp/fit';
import type { IcpTest } from '@csweep/core/icp/invariance/choose';
import { readCase } from '@csweep/core/icp/reference.oracle';
import { seededRng } from '@csweep/core/numeric/rng';
import study from '@csweep/studies/icp-scm';
import type { Bench } from '../suite';
import { timeCell } from '../time-cell';

const ROWS = 1000;
const ENVS = 3;

/** The first three predictors cause y and the last is its effect; every predictor but those causes is noise. */
function writeData(bench: Bench, predictors: number, twoValued = false): string {
  const rng = seededRng(bench.seed, predictors);
  const lines = [[...Array.from({ length: predictors }, (_, j) => `x${j + 1}`), 'y', 'env'].join()];
  for (let env = 0; env < ENVS; env++) {
    const shifts = Array.from({ length: predictors }, () => (env === 0 ? 0 : rng.normal()));
    for (let row = 0; row < ROWS; row++) {
      const x = shifts.map((shift) => rng.normal(shift, 1 + Math.abs(shift)));
      const y = x[0] - x[1] + x[2] / 2 + rng.normal();
      x[predictors - 1] += y;
      lines.push([...x, twoValued ? +(y > 0) : y, env].join());
    }
  }
  return bench.write('data.csv', lines.join('\n'));
}

function timeFit(bench: Bench, test: IcpTest | 'logistic', predictors: number): void {
  const path = writeData(bench, predictors, test === 'logistic');
  const data = readCase(path);
  const hasPeer = test !== 'ks' && test !== 'logistic';
  const repeats = hasPeer && predictors <= 10 ? 9 : 1;
  let accepted = 0;
  const times = Array.from({ length: repeats }, () => {
    const start = performance.now();
    accepted = icp(data, { test: test === 'logistic' ? undefined : test }).sets_accepted;
    return (performance.now() - start) / 1000;
  });
  const peer = hasPeer ? JSON.parse(bench.python('icp.py', 'fit', path, test).stdout) : undefined;
  if (peer && peer.result !== accepted)
    throw new Error(`accepted ${accepted} sets, but NumPy ${peer.result}`);
  bench.record({
    name: `fit icp, ${test}`,
    size: `${predictors} predictors, ${ENVS} × ${ROWS} rows`,
    seconds: times.toSorted((a, b) => a - b)[repeats >> 1],
    peer: peer && { name: 'NumPy', seconds: peer.seconds },
    note: `${accepted} sets accepted${repeats > 1 ? `; median of ${repeats}, the first took ${times[0].toPrecision(2)} s` : ''}`,
  });
}

async function timeStudy(bench: Bench, test: IcpTest, m: number, n: number, trials: number): Promise<void> {
  const { seconds, value } = await timeCell(study, { test, m, n, envs: ENVS, seed: bench.seed }, trials);
  const peer = JSON.parse(bench.python('icp.py', 'study', test, ...[m, ENVS, n, trials].map(String)).stdout);
  bench.record({
    name: `icp-scm, ${test}`,
    size: `m = ${m}, n = ${n}, ${trials} trials`,
    seconds,
    peer: { name: 'NumPy', seconds: peer.seconds },
    note: `exact recovery ${value.toFixed(3)}; NumPy ${peer.result.toFixed(3)}`,
  });
}

export default async function suite(bench: Bench): Promise<void> {
  for (const test of ['normal', 'chow', 'robust', 'ks', 'logistic'] as const) timeFit(bench, test, 10);
  timeFit(bench, 'robust', 14);
  timeFit(bench, 'normal', 20);
  for (const test of ['normal', 'chow', 'robust'] as const) {
    await timeStudy(bench, test, 5, 100, 30_000);
    await timeStudy(bench, test, 10, 1000, test === 'robust' ? 400 : 2000);
  }
}

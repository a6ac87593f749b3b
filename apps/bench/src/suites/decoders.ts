import { gaussianDesign, shiftedDesign } from '@csweep/core/icp-mac/design';
import gaussianMac from '@csweep/studies/gaussian-mac';
import icpMac from '@csweep/studies/icp-mac/study';
import type { Bench } from '../suite';
import { timeCell } from '../time-cell';

const ROWS = 100;

type Job = [decoder: string, m: number, k: number, sigma2: number, trials: number];

const JOBS: Job[] = [
  ['threshold', 8, 3, 2, 2e6],
  ['threshold', 32, 8, 1.5, 5e5],
  ['best-subset', 8, 3, 2, 2e5],
  ['best-subset', 14, 5, 2, 2e4],
  ['omp', 8, 3, 4, 1e6],
  ['omp', 64, 8, 1, 1e5],
  ['lasso', 8, 3, 1, 5e5],
  ['lasso', 64, 8, 0.5, 5e4],
  ['icp', 5, 2, 1, 2e5],
  ['icp', 10, 3, 1, 5e3],
  ['icp-chow', 5, 2, 1, 2e5],
  ['icp-chow', 10, 3, 1, 5e3],
];

function record(
  bench: Bench,
  name: string,
  size: string,
  ours: { seconds: number; value: number },
  peerArguments: unknown[],
): void {
  const peer = JSON.parse(bench.python('decoders.py', ...peerArguments.map(String)).stdout);
  const note = `p_err ${ours.value.toPrecision(3)}; NumPy ${peer.result.toPrecision(3)}`;
  bench.record({ name, size, seconds: ours.seconds, peer: { name: 'NumPy', seconds: peer.seconds }, note });
}

async function timeDecoder(bench: Bench, [decoder, m, k, sigma2, trials]: Job): Promise<void> {
  const { seed } = bench;
  const design = decoder.startsWith('icp') ? 'shifted' : 'gaussian';
  const { matrix } =
    design === 'shifted' ? shiftedDesign(m, [ROWS, ROWS], seed, 1) : gaussianDesign(m, [ROWS, ROWS], seed);
  const lines = [0, 1].flatMap((env) => {
    const x = matrix(env);
    return Array.from({ length: ROWS }, (_, row) => `${x.filter((_, at) => at % ROWS === row)},${env}`);
  });
  const path = bench.write('design.csv', ['header', ...lines].join('\n'));
  const ours = await timeCell(
    icpMac,
    { decoder, design, m, k, sigma2, n: ROWS, design_seed: seed, seed },
    trials,
  );
  record(bench, decoder, `m = ${m}, k = ${k}, ${trials} trials`, ours, [decoder, path, k, sigma2, trials]);
}

export default async function suite(bench: Bench): Promise<void> {
  for (const job of JOBS) await timeDecoder(bench, job);
  // The peer draws codebooks of its own, so its error rate is only near ours.
  for (const [k, m, n, sigma2, trials] of [
    [2, 16, 16, 1, 1e6],
    [3, 16, 24, 1, 1e5],
    [4, 16, 32, 1, 2e4],
  ]) {
    const ours = await timeCell(
      gaussianMac,
      { k, m, n, sigma2, design_seed: bench.seed, seed: bench.seed },
      trials,
    );
    record(bench, 'gaussian-mac', `k = ${k}, m = ${m}, n = ${n}, ${trials} trials`, ours, [
      'joint',
      k,
      m,
      n,
      sigma2,
      trials,
    ]);
  }
}

import { appendFileSync } from 'node:fs';
import { seededRng } from '@csweep/core/numeric';
import { mediansInTurn } from '../medians';
import type { Bench } from '../suite';

interface Shape {
  rows: number;
  columns: number;
  digits: number;
  /** As R's write.csv saves it, with quoted row names. */
  rowNames?: boolean;
  /** Every number in quotes. */
  quoted?: boolean;
}

const SHAPES: Shape[] = [
  { rows: 1000, columns: 10, digits: 6 },
  { rows: 1e6, columns: 20, digits: 6 },
  { rows: 1e6, columns: 20, digits: 17 },
  { rows: 1e6, columns: 20, digits: 15, rowNames: true },
  { rows: 1e6, columns: 20, digits: 6, quoted: true },
  { rows: 20_000, columns: 300, digits: 6 },
];

/** Correlated predictors, then a1, a2 and y. */
function writeData(bench: Bench, { rows, columns, digits, rowNames, quoted }: Shape): string {
  const rng = seededRng(bench.seed, rows, columns);
  const names = [...Array.from({ length: columns - 3 }, (_, j) => `x${j + 1}`), 'a1', 'a2', 'y'];
  const path = bench.write('data.csv', `${rowNames ? '"",' : ''}${names.join()}\n`);
  const loadings = names.map(() => rng.normal());
  for (let start = 1; start <= rows; start += 1000) {
    const lines = Array.from({ length: 1000 }, (_, row) => {
      const shared = rng.normal();
      const values = loadings.map((loading) => (loading * shared + rng.normal()).toPrecision(digits));
      return `${rowNames ? `"${start + row}",` : ''}${quoted ? `"${values.join('","')}"` : values.join()}\n`;
    });
    appendFileSync(path, lines.join(''));
  }
  return path;
}

export default function suite(bench: Bench): void {
  for (const shape of SHAPES) {
    const { rows, columns, digits, rowNames, quoted } = shape;
    const path = writeData(bench, shape);
    for (const method of ['anchor', 'confounding']) {
      const options = method === 'anchor' ? ['--anchors', 'a1,a2', '--lambda', '5'] : [];
      // A single start of a process varies more than the whole of a small fit.
      const [ours, peer] = mediansInTurn(rows * columns < 1e6 ? 21 : 1, [
        () => bench.csweep('fit', method, path, '--target', 'y', ...options, '--format', 'json'),
        () => bench.python('fit_moments.py', method, path, ...(rowNames ? ['1', `${columns + 1}`] : [])),
      ]);
      const { published, coefficients } = JSON.parse(ours.stdout);
      const beta = published?.beta;
      if (
        !(Math.abs((beta ?? coefficients.x1) - JSON.parse(peer.stdout)) < (beta === undefined ? 1e-9 : 0.01))
      ) {
        throw new Error(`fit ${method} gave ${ours.stdout}, but NumPy gave ${peer.stdout}`);
      }
      bench.record({
        name: `fit ${method}`,
        size: `${rows} × ${columns}, ${digits} digits${rowNames ? ', quoted row names' : ''}${quoted ? ', all quoted' : ''}`,
        seconds: ours.seconds,
        peakMegabytes: ours.peakMegabytes,
        peer: { name: 'NumPy', seconds: peer.seconds },
        note: `NumPy peaks at ${Math.round(peer.peakMegabytes)} MB`,
      });
    }
  }
}

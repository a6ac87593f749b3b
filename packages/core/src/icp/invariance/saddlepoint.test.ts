import { expect, it } from 'vitest';
import { seededRng } from '../../numeric/rng';
import { Histogram } from './histogram';
import { PickedSum } from './saddlepoint';

const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

it.each([3, 5, 8, 12])('is within a tenth of the hypergeometric chance of %d or more', (least) => {
  const [inside, outside, picks] = [30, 570, 20];
  const picked = new PickedSum();
  picked.add(inside, 1, picks / 600);
  picked.add(outside, 0, picks / 600);
  let exact = 0;
  for (let k = least; k <= picks; k++)
    exact += (choose(inside, k) * choose(outside, picks - k)) / choose(600, picks);
  expect(Math.abs(picked.upperTail(picks, least, true) / exact - 1)).toBeLessThan(0.1);
});

it.each([
  ['exponential', (rng) => rng.exponential()],
  ['Gaussian', (rng) => rng.normal()],
  ['t5', (rng) => rng.studentT(5)],
])('follows all draws of four of 60 %s values, out to the last', (_, draw) => {
  const rng = seededRng(1);
  const values = new Float64Array(60).map(() => draw(rng));
  const mean = values.reduce((sum, value) => sum + value) / 60;
  const spread = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / 60);
  const histogram = new Histogram(60);
  histogram.load(
    values.map((value) => value - mean),
    spread,
  );
  const sumsOf = (count, from) =>
    count === 0
      ? [-4 * mean]
      : [...values.slice(from)].flatMap((value, i) =>
          sumsOf(count - 1, from + i + 1).map((sum) => sum + value),
        );
  const sums = Float64Array.from(sumsOf(4, 0)).sort();
  for (const rank of [1, 300, 3000, 30_000]) {
    for (const sum of [sums[rank - 1], sums[sums.length - rank]]) {
      const ratio = histogram.permutationTail(4, false, sum / spread) / ((2 * rank) / sums.length);
      expect(ratio).toBeGreaterThan(0.8);
      // Merged values tie, which raises the chance of the very largest sum.
      if (rank > 1) expect(ratio).toBeLessThan(1.3);
    }
  }
});

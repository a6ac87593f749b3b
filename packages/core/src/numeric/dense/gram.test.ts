import { expect, test } from 'vitest';
import { seededRng } from '../rng';
import { GramSums, packedIndex } from './gram';

test.each([1, 2, 3, 4, 8])('%i columns in uneven batches have the products of the whole columns', (width) => {
  const rng = seededRng(width);
  const columns = Array.from({ length: width }, () => Array.from({ length: 13 }, () => rng.integer(99)));
  const gram = new GramSums(width);
  const sums = new Float64Array((width * (width + 1)) / 2);
  for (const [start, end] of [
    [0, 5],
    [5, 12],
    [12, 13],
  ]) {
    for (const [j, column] of columns.entries()) {
      const part = column.slice(start, end);
      expect(
        gram.setColumn(
          j,
          Float64Array.from(part, (value) => value + j),
          j,
        ),
      ).toBe(part.reduce((a, b) => a + b));
    }
    gram.addBatch(end - start, sums);
  }
  expect(columns.map((_, i) => columns.map((_, j) => sums[packedIndex(i, j)]))).toEqual(
    columns.map((a) => columns.map((b) => a.reduce((sum, entry, i) => sum + entry * b[i], 0))),
  );
});

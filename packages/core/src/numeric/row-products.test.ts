import { expect, test } from 'vitest';
import { seededRng } from './rng';
import { rowProducts } from './row-products';
import { dot, flatten } from './small-matrix';

test.each([
  ['lower, lower', 0],
  ['lower, lower', 4],
  ['lower, upper', 0],
])('%s factors of every small size, with %i more columns, multiply as defined', (shape, extra) => {
  const rng = seededRng(1);
  for (let count = 1; count <= 11; count++) {
    const length = count + extra;
    const [a, b] = shape
      .split(', ')
      .map((kind) =>
        Array.from({ length: count }, (_, i) =>
          Array.from({ length }, (_, k) =>
            (kind === 'lower' && k > i + extra) || (kind === 'upper' && k < i) ? 0 : 1 + rng.integer(9),
          ),
        ),
      );
    const out = new Float64Array(count * count).fill(Number.NaN);
    rowProducts(flatten(a), flatten(b), count, length, shape, out);
    for (let i = 0; i < count; i++) {
      for (let j = 0; j <= i; j++) expect(out[i * count + j]).toBe(dot(a[i], b[j]));
    }
  }
});

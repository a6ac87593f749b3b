import { expect, test } from 'vitest';
import { seededRng } from './rng';
import { rowProducts } from './row-products';
import { dot, flatten } from './small-matrix';

test.each(['full', 'lower, lower', 'lower, upper'])(
  '%s factors of every small size multiply as defined',
  (shape) => {
    const rng = seededRng(1);
    for (let count = 1; count <= 11; count++) {
      const length = shape === 'full' ? 7 : count;
      const [a, b] = [shape.split(', ')[0], shape.split(', ').at(-1)].map((kind) =>
        Array.from({ length: count }, (_, i) =>
          Array.from({ length }, (_, k) =>
            (kind === 'lower' && k > i) || (kind === 'upper' && k < i) ? 0 : 1 + rng.integer(9),
          ),
        ),
      );
      const out = new Float64Array(count * count).fill(Number.NaN);
      rowProducts(flatten(a), flatten(b), count, length, shape, out);
      for (let i = 0; i < count; i++) {
        for (let j = 0; j <= i; j++) expect(out[i * count + j]).toBe(dot(a[i], b[j]));
      }
    }
  },
);

import { expect, test } from 'vitest';
import { queryInMemory } from '../summary';
import { chartOf } from './chart';

const SWEEP = {
  name: 's',
  skipped: [],
  spec: { grid: { method: ['a', 'b', 'c'], n: [1, 2] }, extra: [] },
  columns: [
    { name: 'method', role: 'axis' },
    { name: 'n', role: 'axis' },
    { name: 'twice', role: 'derived' },
  ],
  study: { params: [], metrics: [{ name: 'y', kind: 'mean' }], exact: [], scales: {}, labels: {} },
};
const ROWS = ['a', 'b', 'c'].flatMap((method) =>
  [1, 2].map((n) => ({ method, n, twice: 2 * n, state: 'done', y: n, y_lo: n - 1, y_hi: n + 1 })),
);

test('a page’s filter leaves the other series their colours', () => {
  const rows = ROWS.filter(({ method }) => method === 'c');
  const { color } = chartOf(SWEEP, rows, {}, { allRows: ROWS }).spec.layer[0].encoding;
  expect([color.scale.domain, color.legend.values]).toEqual([['a', 'b', 'c'], ['c']]);
});

test('a parameter that is derived from the summarised axis cannot be drawn', () => {
  const { points } = queryInMemory(SWEEP, { columns: Object.keys(ROWS[0]), rows: ROWS }, { over: 'n' });
  expect(() => chartOf(SWEEP, points, { over: 'n', x: 'twice' })).toThrow('twice varies with n');
});

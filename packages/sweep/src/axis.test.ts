import fc from 'fast-check';
import { expect, test } from 'vitest';
import { axisOf } from './axis';

function values(written) {
  const axis = axisOf('x', written);
  return Array.from({ length: axis.length }, (_, i) => axis.at(i));
}

test.each([
  [4, [4]],
  ['any', ['any']],
  ['-1..2', [-1, 0, 1, 2]],
  [
    ['any', '1..2', 8],
    ['any', 1, 2, 8],
  ],
  [
    [1, 1.0, 2],
    [1, 2],
  ],
  [
    [[1, 2], [3]],
    [[1, 2], [3]],
  ],
  [{ from: 0.1, to: 0.5, step: 0.1 }, [0.1, 0.2, 0.3, 0.4, 0.5]],
  [{ from: -0.3, to: 0.1, step: 0.1 }, [-0.3, -0.2, -0.1, 0, 0.1]],
  [{ from: 3, to: 0.5, step: -1 }, [3, 2, 1]],
  [{ from: 0, to: 1, points: 3 }, [0, 0.5, 1]],
  [{ from: 100, to: 0.01, points: 5, scale: 'log' }, [100, 10, 1, 0.1, 0.01]],
])('%j gives %j', (written, expected) => {
  expect(values(written)).toEqual(expected);
});

test('a widened log axis meets its old points again', () => {
  const decades = fc.integer({ min: 1, max: 5 });
  const property = fc.property(
    fc.integer({ min: -9, max: 3 }),
    decades,
    decades,
    fc.integer({ min: 1, max: 24 }),
    (low, span, more, density) => {
      const axis = (from, to) =>
        values({ from: +`1e${from}`, to: +`1e${to}`, points: (to - from) * density + 1, scale: 'log' });
      expect(axis(low - more, low + span + more)).toEqual(expect.arrayContaining(axis(low, low + span)));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a widened step axis meets its old points again, also near zero', () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 99_999 }),
    fc.constantFrom(10, 100, 1000),
    (steps, parts) => {
      const axis = axisOf('x', { from: -steps / parts, to: 1, step: 1 / parts });
      expect([-1, 0, 1, 3].map((i) => axis.at(steps + i))).toEqual([-1 / parts, 0, 1 / parts, 3 / parts]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  [[], /grid.x is empty/],
  [null, /grid.x is empty/],
  ['4..1', /grid.x is empty/],
  [{ from: 0, to: 1, step: 0 }, /grid.x is empty/],
  [{ from: 0, to: 1, stpe: 1 }, /Did you mean "step"/],
  [{ from: 0, to: 1 }, /either/],
  [[{ 'from:0': null, 'to:1': null }], /space after the colon/],
  [{ from: 0, to: 'one', step: 1 }, /grid.x.to is "one"/],
  [{ from: 0, to: 1, points: 3, scale: 'log' }, /above 0/],
  [{ from: 0, to: 1, points: 2.5 }, /points is 2.5/],
])('%j is refused', (written, message) => {
  expect(() => axisOf('x', written)).toThrow(message);
});

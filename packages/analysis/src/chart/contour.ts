import type { Scale } from '@csweep/sweep';
import { shareOf, valueAtShare } from '../scale';

type Position = [x: number, y: number];

/** Heights at the crossings of two sorted lists of positions: `heights[i][j]` is at `xs[i]`, `ys[j]`. */
export interface Surface {
  xs: number[];
  ys: number[];
  heights: (number | undefined)[][];
  /** On which each is interpolated. */
  scales: Record<'x' | 'y' | 'height', Scale>;
}

/** The pieces of the line at which a surface has the height `target`, by marching squares. */
export function contourOf({ xs, ys, heights, scales }: Surface, target: number): [Position, Position][] {
  const pieces: [Position, Position][] = [];
  for (let i = 1; i < xs.length; i++) {
    for (let j = 1; j < ys.length; j++) {
      const corners = [
        [i - 1, j - 1],
        [i, j - 1],
        [i, j],
        [i - 1, j],
      ].map(([a, b]) => ({ x: xs[a], y: ys[b], height: heights[a][b] as number }));
      if (corners.some(({ height }) => height === undefined)) continue;
      const crossings = corners.flatMap((from, side): Position[] => {
        const to = corners[(side + 1) % 4];
        if (from.height > target === to.height > target) return [];
        const share = shareOf(scales.height, from.height, to.height, target);
        return [[valueAtShare(scales.x, from.x, to.x, share), valueAtShare(scales.y, from.y, to.y, share)]];
      });
      // A saddle crosses all four sides, and either way to join them is a contour.
      for (let k = 0; k < crossings.length; k += 2) pieces.push([crossings[k], crossings[k + 1]]);
    }
  }
  return pieces;
}

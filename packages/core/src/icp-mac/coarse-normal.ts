import { normalTailInverse } from '../numeric/normal';
import type { Rng } from '../numeric/rng';

// A standard normal can be drawn in two steps: one of some equally likely cells, then a value inside the cell.
// The first step costs a few random bits and nearly always settles a trial.

export const CELLS = 4096;

/** Cell c runs from `CELL_EDGES[c]` to `CELL_EDGES[c + 1]`. The first and the last are unbounded. */
export const CELL_EDGES = new Float64Array(CELLS + 1);
for (let c = 0; c < CELLS / 2; c++) {
  CELL_EDGES[CELLS - c] = c === 0 ? Infinity : normalTailInverse(c / CELLS);
  CELL_EDGES[c] = -CELL_EDGES[CELLS - c];
}

/** A standard normal, given its cell. */
export function normalInCell(rng: Rng, cell: number): number {
  const low = CELL_EDGES[cell];
  const high = CELL_EDGES[cell + 1];
  if (cell === 0) return -rng.normalTail(-high);
  if (cell === CELLS - 1) return rng.normalTail(low);
  const nearest = cell < CELLS / 2 ? high : low;
  for (;;) {
    const x = low + (high - low) * rng.unit();
    const fall = (x * x - nearest * nearest) / 2;
    const lot = rng.unit();
    if (lot < 1 - fall || lot < Math.exp(-fall)) return x;
  }
}

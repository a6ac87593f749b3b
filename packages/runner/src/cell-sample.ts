import { seededRng } from '@csweep/core/numeric';
import type { OpenCell } from '@csweep/sweep';

const PLACES = 48;
const LONGEST_RUN = 511;

/**
 * Cells to time a sweep by: runs of neighbours, from places drawn evenly among the cells offered. Quick cells must
 * be timed in their thousands and in order, or compiling and the set-up that neighbours share would be all that counts.
 */
export class CellSample {
  private readonly runs: OpenCell[][] = [];
  private growing: OpenCell[][] = [];
  private readonly rng = seededRng();
  private offered = 0;

  offer(cell: Omit<OpenCell, 'id' | 'seconds' | 'rows'>): void {
    const place = ++this.offered <= PLACES ? this.offered - 1 : this.rng.integer(this.offered);
    if (place < PLACES) {
      this.runs[place] = [];
      this.growing.push(this.runs[place]);
    }
    if (this.growing.length === 0) return;
    const copy = { ...cell, id: this.offered, seconds: 0, rows: 1 };
    this.growing = this.growing.filter((run) => run.push(copy) < LONGEST_RUN);
  }

  /** One cell of each run, then two more of each, then four, so that the first few stand for the whole too. */
  drawn(): OpenCell[] {
    const runs = this.rng.shuffle(this.runs);
    const cells = new Set<OpenCell>();
    for (let from = 0; from < LONGEST_RUN; from = 2 * from + 1)
      for (const run of runs) for (const cell of run.slice(from, 2 * from + 1)) cells.add(cell);
    return [...cells];
  }
}

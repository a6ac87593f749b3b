import type { CellUpdate, Progress } from '@csweep/sweep';
import type { WorkerInfo } from './executor';
import type { LiveCell } from './live-cell';

/** Rates look back this far. */
const WINDOW_SECONDS = 10;

export type CellCounts = Pick<Progress, 'cells' | 'done' | 'failed'>;

interface Sample {
  seconds: number;
  finished: number;
  work: number;
  trialsBy: Map<string, number>;
}

/** Counts a run's work and guesses what is left. */
export class Meter {
  readonly counts: CellCounts;
  private readonly started = performance.now();
  private readonly trialsBy = new Map<string, number>();
  private readonly samples: Sample[] = [{ seconds: 0, finished: 0, work: 0, trialsBy: new Map() }];
  /** Workers' seconds still needed, by unfinished cell that has been tried. */
  private readonly workLeft = new Map<number, number>();
  private totalWorkLeft = 0;
  private work = 0;
  private finished = 0;
  private trials = 0;

  constructor(counts: CellCounts) {
    this.counts = { ...counts };
  }

  addWork(worker: string, trials: number, seconds: number): void {
    this.trialsBy.set(worker, (this.trialsBy.get(worker) ?? 0) + trials);
    this.work += seconds;
  }

  noteCell({ open, secondsLeft }: LiveCell, state: CellUpdate['state'], newTrials: number): void {
    const { id, rows } = open;
    this.trials += newTrials;
    this.totalWorkLeft += secondsLeft - (this.workLeft.get(id) ?? 0);
    if (state === 'partial') {
      this.workLeft.set(id, secondsLeft);
      return;
    }
    this.workLeft.delete(id);
    this.counts[state] += rows;
    this.finished += rows;
  }

  /** The workers' seconds that an average tried cell needs in all. */
  get workPerCell(): number | null {
    const tried = this.finished + this.workLeft.size;
    return tried > 0 ? (this.work + Math.max(0, this.totalWorkLeft)) / tried : null;
  }

  read(workers: WorkerInfo[]): Progress {
    const { samples, counts, finished, work, workPerCell } = this;
    const seconds = (performance.now() - this.started) / 1000;
    while (samples.length > 1 && samples[1].seconds < seconds - WINDOW_SECONDS) samples.shift();
    samples.push({ seconds, finished, work, trialsBy: new Map(this.trialsBy) });
    const [past] = samples;
    const span = seconds - past.seconds;
    const rateOf = (name: string): number =>
      ((this.trialsBy.get(name) ?? 0) - (past.trialsBy.get(name) ?? 0)) / span;
    const untried = counts.cells - counts.done - counts.failed - this.workLeft.size;
    // Work per second of the clock takes in both the number of workers and all overheads.
    const pace = work > past.work ? (work - past.work) / span : work / seconds;
    const left = workPerCell === null ? null : Math.max(0, this.totalWorkLeft) + untried * workPerCell;
    return {
      ...counts,
      trials: this.trials,
      trialsPerSecond: [...this.trialsBy.keys()].reduce((total, name) => total + rateOf(name), 0),
      cellsPerSecond: (finished - past.finished) / span,
      seconds,
      secondsLeft: left === null || pace === 0 ? null : left / pace,
      workers: workers.map((worker) => ({ ...worker, trialsPerSecond: rateOf(worker.name) })),
    };
  }
}

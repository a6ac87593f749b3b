export interface WorkerReport {
  name: string;
  threads: number;
  trialsPerSecond: number;
}

/** How far a run has come. Counts of cells cover the whole sweep, or the run's shard of it. */
export interface Progress {
  cells: number;
  done: number;
  failed: number;
  /** Trials of this run. */
  trials: number;
  trialsPerSecond: number;
  cellsPerSecond: number;
  seconds: number;
  /** A rough guess; null until there is one. */
  secondsLeft: number | null;
  workers: WorkerReport[];
}

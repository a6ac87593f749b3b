export interface Measurement {
  name: string;
  /** The input, in words. */
  size: string;
  seconds: number;
  peakMegabytes?: number;
  /** Another tool's time for the same job, taken in the same run. */
  peer?: { name: string; seconds: number };
  /** A figure that is not a time, such as a rate or a share. */
  note?: string;
}

export interface Timed {
  seconds: number;
  /** Of the process and those it started. */
  cpuSeconds: number;
  /** Of the largest single process. */
  peakMegabytes: number;
  stdout: string;
}

export interface Bench {
  /** New for each run unless given, so that nothing is tuned to one input. */
  seed: number;
  /** An empty folder, in which commands run. */
  dir: string;
  /** The built command, for suites that start it themselves. */
  cli: string;
  /** Writes text, or anything else as JSON, and returns the path. */
  write(name: string, content: unknown): string;
  /** Times a whole process. Throws unless it exits 0. */
  time(command: string, ...args: string[]): Timed;
  csweep(...args: string[]): Timed;
  /** Times an ES module, given as source, in which `csweep` is the built library. */
  library(source: string): Timed;
  /** The path of a file in `baselines/`. */
  baseline(name: string): string;
  /** Times a script in `baselines/` on one BLAS thread. */
  python(script: string, ...args: string[]): Timed;
  record(measurement: Measurement): void;
}

/** The default export of each file in `suites/`. */
export type Suite = (bench: Bench) => void | Promise<void>;

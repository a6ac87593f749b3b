/** How far out an interval's ends lie: the chance of missing on one side, and its normal quantile. */
export interface Level {
  tail: number;
  z: number;
}

export const TWO_SIDED_95: Level = { tail: 0.025, z: 1.959963984540054 };
/** For a limit that is looked at after every chunk, which a 95% interval would not survive. */
export const ONE_SIDED_9999: Level = { tail: 1e-4, z: 3.719016485455709 };

export interface Estimate {
  /** NaN if the observations do not define it, as for the standard deviation of one value. */
  value: number;
  /** Null while the sample is too small to give this end. */
  lo: number | null;
  hi: number | null;
}

/** A metric's tally as JSON. */
export type SavedMetric = (number | number[])[];

/** How far a trial with this value moves an estimate, times the number of observations. A ratio's has two parts. */
export type Influence = (x: number, y: number) => number;

/** What is known of one metric after some trials. */
export interface MetricTally {
  /** Trials in which the metric was observed. */
  readonly observed: number;
  /** Records one trial. Throws for a value that this kind of metric cannot take. */
  add(value: unknown): void;
  /** Takes in a tally of the same kind. */
  absorb(other: this): void;
  clear(): void;
  save(): SavedMetric;
  load(saved: SavedMetric): void;
  /** Needs at least one observation. */
  estimate(level: Level): Estimate;
  /** The estimate's Monte Carlo standard error, or null if the sample is too small. Needs an observation. */
  standardError(): number | null;
  /** From which paired cells are compared. Needs two observations, not weighted. */
  influence(): Influence;
  /** A steadier guess at the 95% interval's half-width, which must meet a precision too. */
  expectedHalfWidth?(): number;
  /** Whether all values were equal, and nothing but a guess limits how far off another could be. */
  lacksSpread?(): boolean;
  /** The values of the kind's `extraColumns`; null where not observed. */
  extras?(): (number | null)[];
  /** For a kind that takes `stop.events`: how many it has seen, given the interval's half-width over its value. */
  events?(relativeHalfWidth: number): number;
  /** Whether the estimate is too small to represent, so that more trials cannot change it. */
  underflows?(estimate: Estimate): boolean;
}

export interface ValueRecorder {
  add(value: number): void;
}

export function finiteNumber(metric: string, value: unknown): number {
  if (typeof value === 'boolean') return Number(value);
  // Adding 0 turns −0, which JSON would not keep, into 0.
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  throw badValue(metric, value, 'a finite number');
}

export function badValue(metric: string, value: unknown, expected: string): Error {
  const shown =
    value === undefined ? 'missing' : typeof value === 'string' ? JSON.stringify(value) : String(value);
  return new Error(`metric "${metric}" is ${shown}; a trial must give ${expected}, or null if not observed`);
}

/** For kinds whose tallies hold powers of the values, which must not overflow. */
export function numberUpTo(metric: string, value: unknown, largest: number): number {
  const number = finiteNumber(metric, value);
  if (Math.abs(number) <= largest) return number;
  throw badValue(metric, value, `a number from ${-largest} to ${largest}`);
}

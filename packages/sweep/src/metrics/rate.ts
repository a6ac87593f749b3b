import type { WeightedTrials } from '@csweep/core/numeric';
import type * as zod from 'zod';
import type { Kind } from './kind';
import {
  badValue,
  type Estimate,
  type Influence,
  type Level,
  type MetricTally,
  type SavedMetric,
  TWO_SIDED_95,
} from './metric-tally';

/** Weighted rates below this are reported as [0, SMALLEST_RATE], well clear of underflow. */
const SMALLEST_RATE = 1e-300;

/** The lower end of Wilson's interval with continuity correction; exact when every trial was an event. */
function lowerLimit(events: number, n: number, { tail, z }: Level): number {
  if (events === 0) return 0;
  if (events === n) return tail ** (1 / n);
  return wilsonEnd(events - 0.5, n, -z);
}

function upperLimit(events: number, n: number, { tail, z }: Level): number {
  if (events === n) return 1;
  if (events === 0) return -Math.expm1(Math.log(tail) / n);
  return wilsonEnd(events + 0.5, n, z);
}

function wilsonEnd(events: number, n: number, z: number): number {
  return (events + (z * z) / 2 + z * Math.sqrt((events * (n - events)) / n + (z * z) / 4)) / (n + z * z);
}

export function mixedWeights(metric: string): Error {
  return new Error(`metric "${metric}" has both plain and weighted trials; a cell must use one or the other`);
}

export function savedWeightsSchema(z: typeof zod): zod.ZodType {
  const size = z.number().nonnegative();
  return z.tuple([size, size, size, size, z.number().positive(), size]);
}

export interface RateRecorder {
  count(events: number, trials: number): void;
  weigh(weights: WeightedTrials): void;
}

/** A probability, from counted events or from importance weights. */
export class RateTally implements MetricTally, RateRecorder {
  observed = 0;
  /** Events, or the sum of weights. */
  sum = 0;
  private sumOfSquares = 0;
  private scale = 0;
  /** 0 for counted events. */
  private ceiling = 0;
  private omitted = 0;

  constructor(private readonly name: string) {}

  get weighted(): boolean {
    return this.ceiling > 0;
  }

  add(value: unknown): void {
    if (this.weighted) throw mixedWeights(this.name);
    if (value === true || value === 1) this.sum++;
    else if (value !== false && value !== 0) throw badValue(this.name, value, 'true or false');
    this.observed++;
  }

  count(events: number, trials: number): void {
    if (!(Number.isInteger(events) && Number.isInteger(trials) && events >= 0 && events <= trials)) {
      throw new Error(`metric "${this.name}" cannot have ${events} events in ${trials} trials`);
    }
    if (this.weighted && trials > 0) throw mixedWeights(this.name);
    this.sum += events;
    this.observed += trials;
  }

  weigh(weights: WeightedTrials): void {
    const { trials, sum, sumOfSquares, scale, ceiling, omitted } = weights;
    const numbers = [trials, sum, sumOfSquares, scale, ceiling, omitted];
    if (!(ceiling > 0 && numbers.every((number) => number >= 0 && number < Infinity))) {
      throw new Error(`metric "${this.name}" has invalid weights: ${Object.entries(weights).join('; ')}`);
    }
    this.include(trials, sum, sumOfSquares, scale, ceiling, omitted);
  }

  absorb(other: this): void {
    if (other.observed === 0) return;
    this.include(other.observed, other.sum, other.sumOfSquares, other.scale, other.ceiling, other.omitted);
  }

  private include(
    n: number,
    sum: number,
    squares: number,
    scale: number,
    ceiling: number,
    omitted: number,
  ): void {
    if (this.observed > 0 && this.weighted !== ceiling > 0) throw mixedWeights(this.name);
    if (this.observed > 0 && (scale !== this.scale || ceiling !== this.ceiling)) {
      throw new Error(`metric "${this.name}" changed its scale or ceiling within one cell`);
    }
    this.observed += n;
    this.sum += sum;
    this.sumOfSquares += squares;
    this.scale = scale;
    this.ceiling = ceiling;
    this.omitted = omitted;
  }

  clear(): void {
    this.observed = this.sum = this.sumOfSquares = this.scale = this.ceiling = this.omitted = 0;
  }

  save(): SavedMetric {
    if (!this.weighted) return [this.observed, this.sum];
    return [this.observed, this.sum, this.sumOfSquares, this.scale, this.ceiling, this.omitted];
  }

  load(saved: SavedMetric): void {
    const [n, sum, squares = 0, scale = 0, ceiling = 0, omitted = 0] = saved as number[];
    this.clear();
    this.include(n, sum, squares, scale, ceiling, omitted);
  }

  estimate(level: Level): Estimate {
    const { observed: n, sum } = this;
    if (this.weighted) return this.weightedEstimate(level);
    return { value: sum / n, lo: lowerLimit(sum, n, level), hi: upperLimit(sum, n, level) };
  }

  standardError(): number {
    const { observed: n, sum } = this;
    const [scale, squares] = this.weighted ? [this.scale, this.sumOfSquares] : [1, sum];
    return scale * Math.sqrt(Math.max(0, squares / n - (sum / n) ** 2) / n);
  }

  influence(): Influence {
    return (x) => x - this.sum / this.observed;
  }

  /** Every weighted trial is an event, so give the count of plain events that would be as precise. */
  events(relativeHalfWidth: number): number {
    return this.weighted ? TWO_SIDED_95.z ** 2 / relativeHalfWidth ** 2 : this.sum;
  }

  underflows({ hi }: Estimate): boolean {
    return hi === SMALLEST_RATE;
  }

  /**
   * Agresti and Coull's interval, carried over to weights: z²/2 made-up trials at 0 and as many at the
   * ceiling stand for the values that the sample has not shown, so equal weights still give a width.
   */
  private weightedEstimate({ z }: Level): Estimate {
    const { observed, sum, ceiling, scale } = this;
    const madeUp = (z * z) / 2;
    const n = observed + 2 * madeUp;
    const centre = (sum + madeUp * ceiling) / n;
    const variance = (this.sumOfSquares + madeUp * ceiling * ceiling) / n - centre * centre;
    const halfWidth = z * Math.sqrt(Math.max(0, variance) / n);
    const hi = scale * Math.min(ceiling, centre + halfWidth) + this.omitted;
    if (hi <= SMALLEST_RATE) return { value: 0, lo: 0, hi: SMALLEST_RATE };
    const value = Math.min(1, (scale * sum) / observed);
    const lo = Math.min(value, scale * Math.max(0, centre - halfWidth));
    return { value, lo, hi: Math.min(1, Math.max(value, hi)) };
  }
}

/** How often something happens. */
export const rate: Kind<object, boolean | number, RateRecorder> = {
  options: {},
  emptyTally: ({ name }) => new RateTally(name),
  savedSchema(z) {
    const count = z.int().nonnegative();
    return z.union([
      z.tuple([count, count]).refine(([observed, events]) => events <= observed),
      savedWeightsSchema(z),
    ]);
  },
  coversSmallSamples: true,
  criteria: ['precision', 'abs_precision', 'events', 'floor'],
  range: () => [0, 1],
  scale: 'log',
};

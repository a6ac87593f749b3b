import { declaredRange, type Kind, RANGE_RULE, type RangeOption } from './kind';
import {
  errorOfMean,
  intervalAround,
  type Range,
  type Reach,
  reachOfConstant,
  reachOfSpread,
  studentQuantile,
} from './mean-interval';
import {
  badValue,
  type Estimate,
  type Influence,
  type Level,
  type MetricTally,
  numberUpTo,
  type SavedMetric,
} from './metric-tally';

const LARGEST_VALUE = 1e44;
/** Residuals whose squares are this small a share of the numerators' are rounding errors. */
const ROUNDING = 1e-13;

// Moments are sums of products of the deviations of numerators x and denominators y from their means.
const [XX, XY, YY, XXX, XXY, XYY, YYY] = [0, 1, 2, 3, 4, 5, 6];
const NO_SPREAD = new Float64Array(7);

/** Writes to `into` the moments `m` of `n` pairs, as taken about a point that lies (a, b) below their means. */
function shift(into: Float64Array, m: Float64Array, n: number, a: number, b: number): void {
  into[XXX] = m[XXX] + a * (3 * m[XX] + n * a * a);
  into[XXY] = m[XXY] + 2 * a * m[XY] + b * (m[XX] + n * a * a);
  into[XYY] = m[XYY] + 2 * b * m[XY] + a * (m[YY] + n * b * b);
  into[YYY] = m[YYY] + b * (3 * m[YY] + n * b * b);
  into[XX] = m[XX] + n * a * a;
  into[XY] = m[XY] + n * a * b;
  into[YY] = m[YY] + n * b * b;
}

type Pair = readonly [numerator: number, denominator: number];

export interface RatioRecorder {
  add(value: Pair): void;
}

/** The ratio r of two sums. Trials are the independent units, so its error is that of the mean of x − r·y. */
class RatioTally implements MetricTally {
  observed = 0;
  /** Trials whose numerator was not 0. */
  private nonzero = 0;
  private sumX = 0;
  private sumY = 0;
  private readonly moments = NO_SPREAD.slice();
  private readonly incoming = NO_SPREAD.slice();

  constructor(
    private readonly name: string,
    private readonly range: Range,
  ) {}

  add(value: unknown): void {
    if (!Array.isArray(value) || value.length !== 2)
      throw badValue(this.name, value, '[numerator, denominator]');
    const x = numberUpTo(this.name, value[0], LARGEST_VALUE);
    this.include(1, Number(x !== 0), x, numberUpTo(this.name, value[1], LARGEST_VALUE), NO_SPREAD);
  }

  absorb(other: this): void {
    if (other.observed > 0)
      this.include(other.observed, other.nonzero, other.sumX, other.sumY, other.moments);
  }

  private include(count: number, nonzero: number, sumX: number, sumY: number, moments: Float64Array): void {
    const before = this.observed;
    const n = before + count;
    const stepX = before && (sumX / count - this.sumX / before) / n;
    const stepY = before && (sumY / count - this.sumY / before) / n;
    shift(this.moments, this.moments, before, -stepX * count, -stepY * count);
    shift(this.incoming, moments, count, stepX * before, stepY * before);
    for (let i = 0; i < moments.length; i++) this.moments[i] += this.incoming[i];
    this.observed = n;
    this.nonzero += nonzero;
    this.sumX += sumX;
    this.sumY += sumY;
  }

  clear(): void {
    this.observed = this.nonzero = this.sumX = this.sumY = 0;
    this.moments.fill(0);
  }

  save(): SavedMetric {
    return [this.observed, this.nonzero, this.sumX, this.sumY, ...this.moments];
  }

  load(saved: SavedMetric): void {
    [this.observed, this.nonzero, this.sumX, this.sumY] = saved as number[];
    this.moments.set(saved.slice(4) as number[]);
  }

  /** Of the residuals (x − r·y)/ȳ: their m2 and m3, and the sum of their products with y/ȳ. */
  private residuals(): { m2: number; m3: number; withY: number } {
    const m = this.moments;
    const r = this.sumX / this.sumY;
    const meanY = this.sumY / this.observed;
    const squares = m[XX] - r * (2 * m[XY] - r * m[YY]);
    const isRounding = squares <= ROUNDING * (m[XX] + (ROUNDING * this.sumX ** 2) / this.observed);
    return {
      m2: isRounding ? 0 : squares / meanY ** 2,
      m3: (m[XXX] - r * (3 * m[XXY] - r * (3 * m[XYY] - r * m[YYY]))) / meanY ** 3,
      withY: (m[XY] - r * m[YY]) / meanY ** 2,
    };
  }

  /** On each side the wider of a mean's interval for the residuals and Fieller's, which allows for a noisy ȳ. */
  estimate(level: Level): Estimate {
    const { observed: n, sumX, sumY, range } = this;
    const value = sumY === 0 ? Number.NaN : sumX / sumY;
    if (n < 2 || sumY === 0) return { value, lo: null, hi: null };
    const { m2, m3, withY } = this.residuals();
    const noise = studentQuantile(level, n - 1) ** 2 / (n * (n - 1));
    const certainty = 1 - (noise * this.moments[YY]) / (sumY / n) ** 2;
    // The denominator's mean could be 0.
    if (certainty <= 0) return { value, lo: null, hi: null };
    const centre = (-noise * withY) / certainty;
    const half = Math.sqrt(centre * centre + (noise * m2) / certainty);
    const [below, above] = m2 > 0 ? reachOfSpread(level, n, m2, m3) : reachOfConstant(level, n, value, range);
    const reach: Reach = [Math.max(below, half - centre), Math.max(above, half + centre)];
    return intervalAround(
      value,
      reach,
      value >= range[0] && value <= range[1] ? range : [-Infinity, Infinity],
    );
  }

  standardError(): number | null {
    return this.observed < 2 || this.sumY === 0 ? null : errorOfMean(this.observed, this.residuals().m2);
  }

  influence(): Influence {
    const { observed, sumX, sumY } = this;
    return (x, y) => ((x - (sumX / sumY) * y) * observed) / sumY;
  }

  lacksSpread(): boolean {
    return this.residuals().m2 === 0 && !this.range.every(Number.isFinite);
  }

  events(): number {
    return this.nonzero;
  }
}

export const ratio: Kind<RangeOption, Pair, RatioRecorder> = {
  options: { range: RANGE_RULE },
  emptyTally: (metric) => new RatioTally(metric.name, declaredRange(metric)),
  savedSchema: (z) =>
    z
      .tuple([z.int().nonnegative(), z.int().nonnegative()], z.number())
      .refine((saved) => saved.length === 4 + NO_SPREAD.length),
  parts: ['_numerator', '_denominator'],
  criteria: ['precision', 'abs_precision', 'events', 'floor'],
  range: declaredRange,
  scale: 'linear',
};

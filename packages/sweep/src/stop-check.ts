import { type AdaptiveRule, type Criterion, type StoppedBy, type StopRule, trialCap } from './stop-rule';
import type { NamedMetric } from './study-shape';
import { MedianTally } from './tally/median';
import { type MetricTally, ONE_SIDED_9999, TWO_SIDED_95 } from './tally/metric-tally';
import { RateTally, SMALLEST_RATE } from './tally/rate';
import type { Tally } from './tally/tally';

/** By what factor the trials must grow to meet a criterion; at most 1 once it is met. */
interface Shortfall {
  criterion: Criterion;
  factor: number;
}

function floorFactor(metric: MetricTally, floor: number, value: number): number {
  if (value >= floor) return Infinity;
  const { hi } = metric.estimate(ONE_SIDED_9999);
  if (hi === null) return Infinity;
  return ((hi - value) / (floor - value)) ** (value === 0 ? 1 : 2);
}

function shortfall(rule: AdaptiveRule, metric: MetricTally): Shortfall {
  const best: Shortfall = { criterion: 'precision', factor: Infinity };
  if (metric.observed === 0) return best;
  const { value, lo, hi } = metric.estimate(TWO_SIDED_95);
  if (lo === null || hi === null) return best;
  // More trials cannot change an interval of [0, SMALLEST_RATE].
  if (hi === SMALLEST_RATE) return { criterion: 'floor', factor: 0 };
  const consider = (criterion: Criterion, factor: number): void => {
    if (best.factor > 1 && factor < best.factor) Object.assign(best, { criterion, factor });
  };
  const halfWidth = (hi - lo) / 2;
  const relativeSquared = (halfWidth / value) ** 2;
  if (rule.precision) consider('precision', relativeSquared / rule.precision ** 2);
  if (rule.abs_precision) consider('abs_precision', (halfWidth / rule.abs_precision) ** 2);
  if (rule.events && metric instanceof RateTally) {
    // Every weighted trial is an event, so ask for the precision that so many counted events would give.
    const events = metric.weighted ? TWO_SIDED_95.z ** 2 / relativeSquared : metric.sum;
    consider('events', rule.events / events);
  }
  if (rule.floor) consider('floor', floorFactor(metric, rule.floor, value));
  return best;
}

/** A stop rule applied to one study's tallies. */
export class StopCheck {
  readonly cap: number;
  private readonly watched: number[];

  constructor(
    private readonly rule: StopRule,
    metrics: readonly NamedMetric[],
  ) {
    this.cap = trialCap(rule);
    const names = 'trials' in rule ? [] : rule.metric;
    this.watched = names.map((name) => metrics.findIndex((metric) => metric.name === name));
  }

  /** The key that ends the cell here, if any. Every watched metric must meet a criterion; the first names it. */
  stoppedBy(tally: Tally): StoppedBy | undefined {
    const { rule } = this;
    if ('trials' in rule) return tally.trials >= this.cap ? 'trials' : undefined;
    if (tally.trials < rule.min_trials) return undefined;
    let first: Criterion | undefined;
    for (const index of this.watched) {
      const { criterion, factor } = shortfall(rule, tally.metrics[index]);
      if (factor > 1) return tally.trials >= this.cap ? 'max_trials' : undefined;
      first ??= criterion;
    }
    return first;
  }

  /** A guess at the trials the cell will end with, for scheduling and for the time left. */
  expectedTrials(tally: Tally): number {
    const { rule } = this;
    if ('trials' in rule) return this.cap;
    if (tally.trials < rule.min_trials) return rule.min_trials;
    const factor = Math.max(...this.watched.map((index) => shortfall(rule, tally.metrics[index]).factor));
    return Math.min(this.cap, Math.ceil(tally.trials * Math.max(1, factor)));
  }

  /** The values of every metric's columns, in the order of `metricColumns`; null where not observed. */
  report(tally: Tally, stopped: boolean): (number | null)[] {
    const values: (number | null)[] = [];
    tally.metrics.forEach((metric, index) => {
      const estimate = metric.observed > 0 ? metric.estimate(TWO_SIDED_95) : undefined;
      const hi =
        stopped && this.metByFloor(metric, index) ? metric.estimate(ONE_SIDED_9999).hi : estimate?.hi;
      values.push(estimate?.value ?? null, estimate?.lo ?? null, hi ?? null);
      if (metric instanceof MedianTally)
        values.push(...[0.25, 0.75].map((p) => (estimate ? metric.quantile(p) : null)));
    });
    return values;
  }

  private metByFloor(metric: MetricTally, index: number): boolean {
    const { rule } = this;
    if ('trials' in rule || !rule.floor || !this.watched.includes(index)) return false;
    const { criterion, factor } = shortfall(rule, metric);
    return criterion === 'floor' && factor <= 1;
  }
}

import type * as zod from 'zod';
import type { MetricTally } from './metric-tally';

/** The keys of a stop rule that judge a metric's estimate. */
export const CRITERIA = ['precision', 'abs_precision', 'events', 'floor'] as const;
export type Criterion = (typeof CRITERIA)[number];

/** The transform of a column on which a study's curves are nearly straight. */
export type Scale = 'linear' | 'log' | 'reciprocal';

/** The rule for a key that a metric's definition may have besides `kind` and `description`. */
export interface OptionRule {
  /** Completes "it must be …". */
  expected: string;
  /** Gets undefined if the key is left out. */
  accepts(value: unknown): boolean;
}

/**
 * All that the rest of csweep knows about one kind of metric. `Options` are the keys of its definition, `Value`
 * is what a `trial` returns for it, and `Recorder` is what a `batch` is given.
 */
export interface Kind<Options = object, Value = unknown, Recorder = unknown> {
  /** Never set: it lets the types of a study be inferred from the registry. */
  types?: { options: Options; value: Value; recorder: Recorder };
  /** A change to any of these makes it another metric, whose trials are not added to stored ones. */
  options: Record<keyof Options, OptionRule>;
  emptyTally(metric: { name: string } & Options): MetricTally & Recorder;
  /** Checks a saved tally from another machine. zod is handed in so that the dashboard need not bundle it. */
  savedSchema(z: typeof zod): zod.ZodType;
  /** The suffixes of its columns after `x`, `x_lo` and `x_hi`. The tally's `extras` gives their values. */
  extraColumns?: readonly string[];
  /** If a trial gives a list of numbers: the suffix of each one's column among the kept trials. */
  parts?: readonly string[];
  /** Its interval holds however few the observations, so `stop.min_observed` does not apply to it. */
  coversSmallSamples?: boolean;
  /** Its influence lacks a factor, the reciprocal of a density, and so serves only for correlations. */
  isRankBased?: boolean;
  /** The keys of a stop rule that may watch it. */
  criteria: readonly Criterion[];
  /** The values that its estimate can take. */
  range(options: Options): readonly [number, number];
  /** The scale to interpolate on, unless the study names one. On `log`, charts draw a 0 as its upper limit. */
  scale: Scale;
}

export interface RangeOption {
  /** The values that a trial can give. A mean's interval stays inside them. */
  range?: readonly [number, number];
}

export const RANGE_RULE: OptionRule = {
  expected: 'the least and the greatest value, such as [0, 1]',
  accepts: (range) =>
    range === undefined || (Array.isArray(range) && range.length === 2 && range[0] <= range[1]),
};

export function declaredRange({ range }: RangeOption): [number, number] {
  // An infinite end comes back from the database as null.
  return [range?.[0] ?? -Infinity, range?.[1] ?? Infinity];
}

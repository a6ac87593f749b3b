import {
  bounderOf,
  type Estimate,
  type ExactValue,
  kindOf,
  type NamedMetric,
  type SavedTally,
  TWO_SIDED_95,
} from '@csweep/sweep';
import { estimateColumns, estimateIn, meanWithOwnError, type Noted } from '../interval';
import { metricOf, type Outline } from '../outline';
import { distinctValues, isNumber, numberOrNull, type Row, toRow, withEnds } from '../rows';
import { medianOfReplicates } from './median';

/** The hidden column with a cell's tally, as JSON. */
export const TALLY_COLUMN = '_saved';

type MetricTally = ReturnType<ReturnType<typeof kindOf>['emptyTally']>;

/** Format 1 kept no tally of a last chunk that the cap cut short. A row gives away a count, or a single value. */
function tallyBehind(metric: NamedMetric, cell: Row, estimate: Estimate): MetricTally | undefined {
  const tally = kindOf(metric).emptyTally(metric);
  const trials = Number(cell.trials);
  if (metric.kind === 'rate') tally.load([trials, Math.round(estimate.value * trials)]);
  else if (trials === 1 && !kindOf(metric).parts) tally.add(estimate.value);
  else return undefined;
  const { value, lo, hi } = tally.estimate(TWO_SIDED_95);
  // A stop rule's floor raises the upper end, so either end is proof enough.
  const isSame = value === estimate.value && (hi === estimate.hi || (value > 0 && lo === estimate.lo));
  return isSame ? tally : undefined;
}

const parsedTallies = new WeakMap<Row, SavedTally | null>();

function tallyOf(metric: NamedMetric, index: number, cell: Row): MetricTally | undefined {
  const saved = parsedTallies.get(cell) ?? JSON.parse(String(cell[TALLY_COLUMN] ?? null));
  parsedTallies.set(cell, saved);
  const tally = kindOf(metric).emptyTally(metric);
  const estimate = estimateIn(cell, metric.name);
  if (saved?.[0] === cell.trials) tally.load(saved[index + 1]);
  else if (estimate) return tallyBehind(metric, cell, estimate);
  return tally;
}

/** Undefined if the tallies cannot be added, as when the study picks its importance weights by the seed. */
function total(metric: NamedMetric, tallies: MetricTally[]): MetricTally | undefined {
  const pooled = kindOf(metric).emptyTally(metric);
  try {
    for (const tally of tallies) pooled.absorb(tally);
    return pooled;
  } catch {
    return undefined;
  }
}

function columnsOf({ study }: Outline, metric: NamedMetric, pooled: MetricTally, cell: Row): Row {
  const { name } = metric;
  const isSeen = pooled.observed > 0;
  const extras = pooled.extras?.() ?? [];
  const own = Object.values(estimateColumns(name, isSeen ? pooled.estimate(TWO_SIDED_95) : null));
  const exact = study.exact.map((each) => cell[each.name] as ExactValue);
  const bounded = bounderOf({ ...study, metrics: [metric] })(own.map(numberOrNull), exact);
  return {
    ...toRow(withEnds(name), bounded),
    ...Object.fromEntries((kindOf(metric).extraColumns ?? []).map((suffix, i) => [name + suffix, extras[i]])),
    [`${name}_se`]: isSeen ? numberOrNull(pooled.standardError()) : null,
  };
}

/** Without tallies, each estimate weighs as its trials do. Medians do not average, but their own median is one. */
function fromEstimates(metric: NamedMetric, seen: Row[], estimates: Estimate[]): Noted {
  if (metric.kind === 'median' && estimates.length > 5) return medianOfReplicates(estimates);
  const [least, most] = kindOf(metric).range(metric);
  const { value, lo, hi } = meanWithOwnError(
    estimates,
    seen.map(({ trials }) => Number(trials)),
  );
  const isBounded = estimates.every((each) => each.lo !== null && each.hi !== null);
  return { value, lo: isBounded ? Math.max(least, lo) : null, hi: isBounded ? Math.min(most, hi) : null };
}

/**
 * A metric's columns as if one cell had run all the trials of `cells`. Undefined if they are not samples of one
 * thing: a study may draw its whole setting from the seed, and then its bounds differ, or most cells' intervals
 * miss the pooled value.
 */
export function pooledColumns(sweep: Outline, name: string, cells: readonly Row[]): Row | undefined {
  const metric = metricOf(sweep, name) as NamedMetric;
  const bounds = sweep.study.exact.filter(({ bound, beside }) => bound && beside === name);
  const seen = cells.filter((cell) => isNumber(cell[name]));
  if (bounds.some((bound) => distinctValues(seen, bound.name).length > 1)) return undefined;
  const index = sweep.study.metrics.indexOf(metric);
  const estimates = seen.flatMap((cell) => estimateIn(cell, name) ?? []);
  const tallies = cells.map((cell) => tallyOf(metric, index, cell));
  const pooled = tallies.every((tally) => tally !== undefined) ? total(metric, tallies) : undefined;
  const columns = pooled
    ? columnsOf(sweep, metric, pooled, seen[0] ?? cells[0])
    : estimateColumns(name, fromEstimates(metric, seen, estimates));
  const value = Number(columns[name]);
  const missing = estimates.filter(({ lo, hi }) => value < (lo ?? value) || value > (hi ?? value));
  return missing.length > Math.max(1, estimates.length / 2) ? undefined : columns;
}

import { InputError } from '@csweep/base';
import { metricColumns, type NamedMetric } from '@csweep/sweep';
import { estimateColumns, estimateIn } from '../interval';
import { axesOf, checkName, type Outline, parametersOf, rangeOf } from '../outline';
import { isNumber, type Row } from '../rows';
import { meanOfReplicates, standardDeviation } from './mean';
import { medianOf, medianOfReplicates } from './median';
import { pooledColumns, TALLY_COLUMN } from './pool';

export interface OverOptions {
  /** An axis whose values are random replicates, such as `design_seed`. */
  over?: string;
  /** With `over`: their mean, which is the default, or the typical replicate. */
  summary?: 'mean' | 'median';
}

/** How a group's rows are summarised: as these very `cells`, as random replicates, or as one `pool` of trials. */
export type Method = 'cells' | 'mean' | 'median' | 'pool';

export function methodOf({ over, summary = 'mean' }: OverOptions): Method {
  if (over === undefined) return 'cells';
  return over === 'seed' && summary === 'mean' ? 'pool' : summary;
}

export function checkOver(sweep: Outline, { over, summary }: OverOptions): void {
  if (over !== undefined) checkName('--over', over, axesOf(sweep), 'an axis of the grid');
  if (summary === undefined) return;
  checkName('--summary', summary, ['mean', 'median'], 'a summary');
  if (over === undefined) throw new InputError('--summary needs --over, which names the axis of replicates.');
}

/** What a method reads of each cell, besides the metrics. */
export function columnsFor(sweep: Outline, method: Method, metrics: readonly NamedMetric[]): string[] {
  if (method !== 'pool') return ['state'];
  const bounds = sweep.study.exact.filter(
    ({ bound, beside }) => bound && metrics.some(({ name }) => name === beside),
  );
  return [
    'state',
    'trials',
    TALLY_COLUMN,
    ...parametersOf(sweep, 'derived'),
    ...bounds.map(({ name }) => name),
  ];
}

/** The median of a column, or null while a row has no number. */
export function medianIn(rows: readonly Row[], column: string): number | null {
  const values = rows.map((row) => row[column]);
  return values.every(isNumber) ? medianOf(values) : null;
}

/** A metric's columns for a group of replicates, and why an end is missing. */
export function summariseMetric(
  sweep: Outline,
  metric: NamedMetric,
  rows: readonly Row[],
  method: Method,
): [columns: Row, note?: string] {
  const { name } = metric;
  const pooled = method === 'pool' && pooledColumns(sweep, name, rows);
  if (pooled) return [pooled];
  const replicates = rows.flatMap((row) => estimateIn(row, name) ?? []);
  const error = `${name}_se`;
  if (replicates.length < rows.length) return [{ ...estimateColumns(name, null), [error]: null }];
  if (method === 'median') {
    const estimate = medianOfReplicates(replicates);
    const extras = Object.fromEntries(metricColumns(metric).map((each) => [each, medianIn(rows, each)]));
    return [{ ...extras, ...estimateColumns(name, estimate), [error]: null }, estimate.note];
  }
  const estimate = meanOfReplicates(replicates, rangeOf(metric));
  const spread = standardDeviation(replicates.map(({ value }) => value));
  const columns = {
    ...estimateColumns(name, estimate),
    [error]: estimate.note ? null : spread / Math.sqrt(rows.length),
  };
  return [columns, estimate.note];
}

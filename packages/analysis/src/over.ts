import { metricColumns, type NamedMetric } from '@csweep/sweep/study-shape';
import { estimateColumns, estimateIn, meanOfReplicates, type Range, UNBOUNDED } from './interval';
import { type Outline, parametersOf } from './outline';
import { extent, groupRows, isNumber, type Row, sum, textOf } from './rows';

export function rangeOf({ kind, range }: NamedMetric): Range {
  if (kind === 'rate') return [0, 1];
  // An infinite end comes back from the database as null.
  return [range?.[0] ?? UNBOUNDED[0], range?.[1] ?? UNBOUNDED[1]];
}

/** How many cells of a row, which is a cell or a summary of several, are not done. */
export function unfinishedIn(row: Row): number {
  return Number(row.unfinished ?? row.state !== 'done');
}

function meanOf(group: Row[], column: string): number | null {
  const values = group.map((row) => row[column]);
  return values.every(isNumber) ? sum(values) / values.length : null;
}

function summarise(group: Row[], metric: NamedMetric): Row {
  const { name } = metric;
  const estimates = group.map((row) => estimateIn(row, name));
  const mean = estimates.every((each) => each !== null) ? meanOfReplicates(estimates, rangeOf(metric)) : null;
  const ends = group.flatMap((row) => [row[`${name}_min`] ?? row[name], row[`${name}_max`] ?? row[name]]);
  const [least, most] = extent(ends.filter(isNumber)).map((end) => (isNumber(end) ? end : null));
  const summary: Row = { ...estimateColumns(name, mean), [`${name}_min`]: least, [`${name}_max`]: most };
  for (const column of metricColumns(metric))
    if (!(column in summary)) summary[column] = meanOf(group, column);
  return summary;
}

/**
 * One row per distinct value of `keys`, whose rows are taken as random replicates. It summarises the columns
 * that the rows have; a parameter keeps its value where the replicates share one.
 */
export function averageOver(sweep: Outline, rows: readonly Row[], keys: readonly string[]): Row[] {
  const has = (name: string): boolean => name in rows[0];
  return groupRows(rows, keys).map((group) => {
    const summary: Row = {};
    for (const name of parametersOf(sweep).filter(has)) {
      const value = group[0][name];
      const isShared = group.every((row) => row[name] === value || textOf(row[name]) === textOf(value));
      summary[name] = isShared ? value : null;
    }
    summary.cells = sum(group.map((row) => Number(row.cells ?? 1)));
    summary.unfinished = sum(group.map(unfinishedIn));
    summary.trials = sum(group.map((row) => Number(row.trials)));
    for (const metric of sweep.study.metrics)
      if (has(metric.name)) Object.assign(summary, summarise(group, metric));
    for (const { name } of sweep.study.exact) if (has(name)) summary[name] = meanOf(group, name);
    for (const key of keys) summary[key] = group[0][key];
    return summary;
  });
}

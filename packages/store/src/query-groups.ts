import { quoteName } from '@csweep/sweep/sql-text';
import { metricColumns } from '@csweep/sweep/study-shape';
import type { SweepRecord } from './catalog';
import type { Relation } from './query';

/** Null unless every cell has a number: a null or a text counts as infinity, which the mean then shows. */
function meanOf(name: string): string {
  const column = quoteName(name);
  return `nullif(avg(iif(${column} < 9e999, ${column}, 9e999)), 9e999)`;
}

/** The value that all cells share, if they do. */
function sharedValueOf(name: string): string {
  const column = quoteName(name);
  return `iif(min(${column}) = max(${column}) AND count(${column}) = count(*), min(${column}), NULL)`;
}

function summariesOf({ study }: SweepRecord): [string, string][] {
  const mean = (name: string): [string, string] => [name, meanOf(name)];
  return [
    ['cells', 'count(*)'],
    ['unfinished', "sum(state <> 'done')"],
    ['trials', 'total(trials)'],
    ...study.metrics.flatMap((metric): [string, string][] => [
      ...metricColumns(metric).map(mean),
      [`${metric.name}_min`, `min(${quoteName(metric.name)})`],
      [`${metric.name}_max`, `max(${quoteName(metric.name)})`],
    ]),
    ...study.exact.map(({ name }) => mean(name)),
  ];
}

/** The columns that summarise a group of cells, in order. */
export function summaryColumns(sweep: SweepRecord): string[] {
  return summariesOf(sweep).map(([name]) => name);
}

/** One row per distinct value of `keys`. Cells weigh equally, however many trials each took. */
export function groupsOf(sweep: SweepRecord, cells: Relation, keys: readonly string[]): Relation {
  const expressions = new Map([
    ...sweep.columns.map(({ name }): [string, string] => [name, sharedValueOf(name)]),
    ...summariesOf(sweep),
    ...keys.map((name): [string, string] => [name, quoteName(name)]),
  ]);
  return {
    columns: [...expressions.keys()],
    source(needed: readonly string[]): string {
      const outputs = needed.map((name) => `${expressions.get(name)} AS ${quoteName(name)}`);
      return `(SELECT ${outputs}, min(_position) AS _position
        FROM ${cells.source(cells.columns)} GROUP BY ${keys.map(quoteName)})`;
    },
  };
}

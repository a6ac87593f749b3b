import { metricColumns } from '@csweep/sweep';
import { type Grouping, inMemory } from './cell-source';
import { axesOf, describingColumns, noteColumn, type Outline, parametersOf, refinedTest } from './outline';
import { TALLY_COLUMN } from './over/pool';
import { methodOf, type OverOptions } from './over/replicates';
import type { Row, RowList } from './rows';
import { FAILED_COLUMN, summarise } from './summariser';

/** How many cells of a row, which is a cell or a summary of several, are not done. */
export function unfinishedIn(row: Row): number {
  return Number(row.unfinished ?? row.state !== 'done');
}

export function failedIn(row: Row): number {
  return Number(row[FAILED_COLUMN] ?? row.state === 'failed');
}

/** The columns that summarise a group of cells, in order. Replicates also have a note. */
export function summaryColumns(sweep: Outline, areReplicates = true): string[] {
  const { metrics, exact } = sweep.study;
  return [
    ...['cells', 'unfinished', 'trials'],
    ...metrics.flatMap((metric) => [...metricColumns(metric), `${metric.name}_min`, `${metric.name}_max`]),
    ...exact.map(({ name }) => name),
    ...(areReplicates ? [noteColumn(sweep)] : []),
  ];
}

/** Gives the test for a point of a mean curve. A cell that was added for one replicate's own threshold is none. */
export function meanPointTest(sweep: Outline, over: string, cells: Grouping): (mean: Row) => boolean {
  if (sweep.spec.extra.length === 0) return () => true;
  const keys = axesOf(sweep, over);
  const isRefined = refinedTest(sweep, keys);
  let most = 0;
  for (const group of cells.groups(keys)) most = Math.max(most, Number(group[0].cells ?? group.length));
  return (mean) => mean.cells === most || !isRefined(mean);
}

/** The columns that `query` shows of summaries by `keys`, which are the user's own if `isGrouped`. */
export function shownSummaryColumns(
  sweep: Outline,
  keys: readonly string[],
  isGrouped: boolean,
  over?: string,
): string[] {
  const derived = isGrouped ? [] : parametersOf(sweep, 'derived');
  return [...new Set([...keys, ...derived, ...summaryColumns(sweep, over !== undefined)])];
}

/** The rows of `query`, with or without `--over`, from cells in memory, and those of them that are points of curves. */
export function queryInMemory(
  sweep: Outline,
  cells: RowList,
  options: OverOptions,
): { table: RowList; points: Row[] } {
  const { over } = options;
  const parameters = describingColumns(sweep);
  if (over === undefined) {
    const columns = cells.columns.filter((name) => name !== TALLY_COLUMN);
    return { table: { columns, rows: cells.rows, parameters }, points: cells.rows };
  }
  const keys = axesOf(sweep, over);
  const rows = [...summarise(sweep, cells, keys, methodOf(options))];
  const table = { columns: shownSummaryColumns(sweep, keys, false, over), rows, parameters };
  return { table, points: rows.filter(meanPointTest(sweep, over, inMemory(rows))) };
}

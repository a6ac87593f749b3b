import { type CompareQuestion, checkComparison, compareCells } from '@csweep/analysis/compare';
import type { Row, Table } from '@csweep/analysis/rows';
import type { CellOptions } from './query';
import { readCells } from './read-cells';

export interface CompareOptions extends CellOptions, CompareQuestion {}

export function comparisonTable(options: CompareOptions): Table {
  const { sweep, cells } = readCells(options, (found) => [options.along, checkComparison(found, options)]);
  return compareCells(sweep, cells, options);
}

/** The difference and the ratio between each value of a parameter and its baseline, paired by `over` if given. */
export function compare(options: CompareOptions): Row[] {
  return comparisonTable(options).rows;
}

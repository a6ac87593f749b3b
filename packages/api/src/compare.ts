import { type CompareQuestion, checkComparison, compareCells } from '@csweep/analysis/compare';
import type { Row, Table } from '@csweep/analysis/rows';
import type { CellOptions } from './query';
import { withCells } from './read-cells';

export interface CompareOptions extends CellOptions, CompareQuestion {}

export function comparisonTable(options: CompareOptions): Table {
  return withCells(
    options,
    (sweep) => [options.along, checkComparison(sweep, options)],
    (sweep, cells) => compareCells(sweep, cells, options),
  );
}

/** The difference and the ratio between each value of a parameter and its baseline, paired by `over` if given. */
export function compare(options: CompareOptions): Row[] {
  return comparisonTable(options).rows;
}

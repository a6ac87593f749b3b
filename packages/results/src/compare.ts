import { type CompareQuestion, checkAlong, compareCells, type Row, type RowList } from '@csweep/analysis';
import type { CellOptions } from './query';
import { withCells } from './read-cells';

export interface CompareOptions extends CellOptions, CompareQuestion {}

export function comparisonTable(options: CompareOptions): RowList {
  return withCells(
    options,
    (sweep) => [options.along, checkAlong(sweep, options)],
    (sweep, cells) => compareCells(sweep, cells, options),
  );
}

/** The difference and the ratio between each value of a parameter and its baseline, paired by `over` if given. */
export function compare(options: CompareOptions): Row[] {
  return comparisonTable(options).rows;
}

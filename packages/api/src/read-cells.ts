import { checkOver, checkSomeRows } from '@csweep/analysis/outline';
import { type Row, toRow } from '@csweep/analysis/rows';
import { meansOver } from '@csweep/analysis/summary';
import { findSweep, rowColumns, type SweepRecord } from '@csweep/store/catalog';
import { DEFAULT_DATABASE, withReader } from '@csweep/store/database';
import { type CellOptions, planQuery } from './query';

export interface Cells {
  sweep: SweepRecord;
  cells: Row[];
  /** The cells, or with `over` their means. */
  points(): Row[];
}

/** Reads the selected cells' axes and derived parameters, and the columns that `need` names with their intervals. */
export function readCells(options: CellOptions, need: (sweep: SweepRecord) => string[]): Cells {
  const { db: path = DEFAULT_DATABASE, where, over } = options;
  return withReader(path, (db) => {
    const sweep = findSweep(db, options.sweep);
    if (over !== undefined) checkOver(sweep, over);
    const varying = sweep.columns.filter(({ role }) => role === 'axis' || role === 'derived');
    const measures = need(sweep).flatMap((name) => [name, `${name}_lo`, `${name}_hi`]);
    const wanted = [...varying.map(({ name }) => name), ...measures, 'state'];
    const columns = rowColumns(sweep).filter((name) => wanted.includes(name));
    const cells = Array.from(planQuery(db, sweep, { where, columns }).rows, (values) =>
      toRow(columns, values),
    );
    checkSomeRows(cells);
    const points = (): Row[] =>
      over === undefined ? cells : meansOver(sweep, { columns, rows: cells }, over);
    return { sweep, cells, points };
  });
}

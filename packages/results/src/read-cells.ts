import {
  type CellSource,
  checkOver,
  checkSomeRows,
  columnsFor,
  identityOf,
  methodOf,
  parametersOf,
  type Row,
  STREAM_COLUMN,
  toRow,
  withEnds,
} from '@csweep/analysis';
import {
  cellsOf,
  type Database,
  findSweep,
  keptValues,
  type Relation,
  type SweepRecord,
  scan,
  select,
  withReader,
} from '@csweep/store';
import { fromSqlValue, type ParamColumn, quoteName, type Value } from '@csweep/sweep';
import type { CellOptions } from './query';

function sourceOf(db: Database, sweep: SweepRecord, cells: Relation, columns: string[]): CellSource {
  return {
    columns,
    trialsOf: sweep.spec.paired && ((cell, metric) => keptValues(db, sweep, Number(cell._id), metric)),
    distinct(column: string): Value[] {
      const stored = new Set<unknown>();
      scan(db, cells, [column], (value) => void stored.add(value));
      const parameter = sweep.columns.find(({ name }) => name === column) as ParamColumn;
      return [...stored].map((value) => fromSqlValue(parameter, value as string));
    },
    *groups(keys: readonly string[]): Generator<Row[]> {
      // SQLite sorts on disk what does not fit in its cache.
      const orderBy = keys.map((key) => `${quoteName(key)} NULLS FIRST`).join();
      const keysAt = keys.map((key) => columns.indexOf(key));
      let group: Row[] = [];
      let shared: unknown[] = [];
      for (const values of select(db, cells, { columns, orderBy })()) {
        if (keysAt.some((at, i) => identityOf(values[at]) !== shared[i])) {
          if (group.length > 0) yield group;
          group = [];
          shared = keysAt.map((at) => identityOf(values[at]));
        }
        group.push(toRow(columns, values));
      }
      if (group.length > 0) yield group;
    },
  };
}

/** Lends `use` the selected cells' axes and derived parameters, and the columns that `need` names with their intervals. */
export function withCells<T>(
  options: CellOptions,
  need: (sweep: SweepRecord) => string[],
  use: (sweep: SweepRecord, cells: CellSource) => T,
): T {
  return withReader(options.db, (db) => {
    const sweep = findSweep(db, options.sweep);
    checkOver(sweep, options);
    const varying = [...parametersOf(sweep, 'axis'), ...parametersOf(sweep, 'derived')];
    const named = need(sweep);
    const metrics = sweep.study.metrics.filter(({ name }) => named.includes(name));
    const wanted = [...varying, ...named.flatMap(withEnds), ...columnsFor(sweep, methodOf(options), metrics)];
    const cells = cellsOf(db, sweep, options.where);
    checkSomeRows([...select(db, cells, { columns: ['_position'], limit: 1 })()]);
    const own = [...cells.columns, ...cells.optional.keys()].filter((name) => wanted.includes(name));
    const columns = ['_position', ...own, ...(sweep.spec.paired ? ['_id', STREAM_COLUMN] : [])];
    return use(sweep, sourceOf(db, sweep, cells, columns));
  });
}

import { type Outline, type PackedRows, packRows, type RowSet, TALLY_COLUMN } from '@csweep/analysis';
import {
  cellsOf,
  type Database,
  findSweep,
  type SweepRecord,
  select,
  skippedWhere,
  withReader,
} from '@csweep/store';
import type { CellOptions } from '../query';
import { type SweepStatus, status } from '../status';

/** A browser copes with this many rows of a sweep. */
export const MOST_PAGE_CELLS = 250_000;
const MOST_TALLY_BYTES = 50e6;

/** Without `sweep`, the page shows every sweep in the database. */
export type PageOptions = Omit<CellOptions, 'over'>;

export interface Overview {
  /** When it was read. */
  time: string;
  sweeps: SweepStatus[];
}

export interface SweepData {
  outline: Outline;
  /** The hash of each input file. */
  files: Record<string, string>;
  where?: string;
  /** Null when there are more than a page holds. */
  rows: PackedRows | null;
}

/** What a report holds in place of a server. */
export interface Embedded {
  overview: Overview;
  data: SweepData[];
}

export function overviewOf({ db, sweep }: PageOptions): Overview {
  return { time: new Date().toISOString(), sweeps: status({ db, sweep }) };
}

/** Pooling over `seed` needs each cell's tally, which the page gets unless they are too large together. */
function rowsOf(db: Database, sweep: SweepRecord, where: string | undefined): RowSet {
  const cells = cellsOf(db, sweep, where);
  const size = `SELECT total(octet_length(coalesce(_tally, _checkpoint))) FROM ${cells.source([])}`;
  const hasTallies = 'seed' in sweep.spec.grid && Number(db.prepare(size).pluck().get()) <= MOST_TALLY_BYTES;
  const columns = [...cells.columns, ...(hasTallies ? [TALLY_COLUMN] : [])];
  return { columns, rows: select(db, cells, { columns, limit: MOST_PAGE_CELLS + 1 })() };
}

export function sweepDataOf({ db: path, sweep: name, where }: PageOptions): SweepData {
  return withReader(path, (db) => {
    const sweep = findSweep(db, name);
    const { spec, study, cells, repeats, files } = sweep;
    const skipped = skippedWhere(db, sweep, where);
    const outline = { name: sweep.name, spec, study, columns: sweep.columns, cells, skipped, repeats };
    if (cells > MOST_PAGE_CELLS && !where) return { outline, files, rows: null };
    const rows = packRows(rowsOf(db, sweep, where));
    return { outline, files, where, rows: rows.count > MOST_PAGE_CELLS ? null : rows };
  });
}

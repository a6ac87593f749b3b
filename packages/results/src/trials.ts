import { checkNames, describingColumns, type Names, type Row } from '@csweep/analysis';
import { InputError } from '@csweep/base';
import { cellsOf, type Database, findSweep, KeptStore, type SweepRecord, select } from '@csweep/store';
import { trialColumns, trialRows, valueColumns } from '@csweep/sweep';
import { type Cursor, openCursor, type Reading, rowsOf } from './cursor';
import type { CellOptions } from './query';

export interface TrialsOptions extends Pick<CellOptions, 'db' | 'sweep' | 'where'> {
  columns?: Names;
  /** Only the trials that threw. */
  errors?: boolean;
  limit?: number;
}

function planTrials(db: Database, sweep: SweepRecord, options: TrialsOptions): Reading {
  const { where, errors, limit = Infinity } = options;
  if (!sweep.spec.keep && !sweep.spec.paired?.length) {
    throw new InputError(
      `${sweep.name} does not keep its trials. Add "keep: trials" to its file and run it again.`,
    );
  }
  const { metrics } = sweep.study;
  const parameters = sweep.columns.map(({ name }) => name);
  const all = [...parameters, ...trialColumns(parameters, metrics)];
  const picked = options.columns?.length
    ? checkNames('--columns', options.columns, all, 'a column')
    : undefined;
  const places = picked?.map((name) => all.indexOf(name));
  const cells = select(db, cellsOf(db, sweep, where), { columns: ['_result', 'trials', ...parameters] });
  const store = new KeptStore(db, sweep.studyId);
  const width = valueColumns(metrics).length;
  function* rows(): Generator<unknown[]> {
    let left = limit;
    for (const [result, trials, ...point] of cells()) {
      for (const block of store.read(result as number, trials as number, width)) {
        for (const row of trialRows(point, block)) {
          if (errors && row.at(-1) === null) continue;
          if (left-- <= 0) return;
          yield places?.map((place) => row[place]) ?? row;
        }
      }
    }
  }
  return {
    columns: picked ?? all,
    rows: { [Symbol.iterator]: rows },
    parameters: picked ? undefined : describingColumns(sweep),
  };
}

/** The rows of `trials` as a cursor, which `exportRows` can stream to a file. */
export function openTrials(options: TrialsOptions = {}): Cursor {
  return openCursor(options.db, (db) => planTrials(db, findSweep(db, options.sweep), options));
}

/** The rows of `trials`, one at a time. */
export function streamTrials(options: TrialsOptions = {}): Generator<Row> {
  return rowsOf(() => openTrials(options));
}

/** One row per kept trial: the parameters, `trial` (from 1), each metric's value and `error`. */
export function trials(options: TrialsOptions = {}): Row[] {
  return [...streamTrials(options)];
}

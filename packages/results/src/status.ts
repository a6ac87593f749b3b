import {
  cappedCells,
  chooseSweep,
  type Database,
  DEFAULT_DATABASE,
  type ErrorSummary,
  errorsOf,
  type FailureGroup,
  failuresOf,
  type Holder,
  listSweeps,
  lockHolder,
  queuedSweeps,
  type RunRecord,
  runsOf,
  type SweepRecord,
  type SweepRequest,
  sweepNames,
  type Totals,
  totalsOf,
  unmetRulesOf,
  withReader,
} from '@csweep/store';
import { gridSize, type Shard, type Skipped, type UnmetRule, type WorkerReport } from '@csweep/sweep';
import type { CellOptions } from './query';

const RUNS_SHOWN = 20;

export interface SweepStatus extends Totals {
  sweep: string;
  study: string;
  /** With a shard, the counts are of its cells alone. */
  shard: Shard | null;
  skipped: Skipped[];
  /** The commonest reasons. */
  failures: FailureGroup[];
  errors: ErrorSummary;
  /** Cells that ended at `max_trials`. */
  capped: number;
  /** Why those did not meet their rule, and why unfinished cells will not, going by their trials so far. */
  unreachable: UnmetRule[];
  /** Its grid has not been laid out yet; `resume` does that. */
  queued: boolean;
  live: boolean;
  /** By the live run's guess, or the last one's. */
  secondsLeft: number | null;
  /** Of the live run. */
  workers: WorkerReport[];
  /** The latest, newest first. */
  runs: RunRecord[];
}

function statusOf(db: Database, sweep: SweepRecord, holder: Holder | undefined): SweepStatus {
  const totals = totalsOf(db, sweep);
  const runs = runsOf(db, sweep.name, RUNS_SHOWN);
  const isHolder = (run: RunRecord): boolean =>
    run.pid === holder?.pid &&
    run.host === holder.host &&
    run.started_at >= holder.since &&
    run.ended_at === null;
  const live = runs.find(isHolder);
  const capped = cappedCells(db, sweep);
  const last = live ?? runs.at(0);
  return {
    sweep: sweep.name,
    study: sweep.study.name,
    ...totals,
    shard: sweep.shard,
    skipped: sweep.skipped,
    failures: totals.failed > 0 ? failuresOf(db, sweep) : [],
    errors: errorsOf(db, sweep),
    capped,
    unreachable: capped + totals.partial > 0 ? unmetRulesOf(db, sweep, { unfinished: true }).groups() : [],
    queued: false,
    live: live !== undefined,
    // A run that finished knows nothing of cells that came since, as from a merge.
    secondsLeft: totals.pending + totals.partial === 0 ? 0 : last?.progress?.secondsLeft || null,
    workers: live?.progress?.workers ?? [],
    runs,
  };
}

function queuedStatus({ spec, shard }: SweepRequest, holder: Holder | undefined): SweepStatus {
  const cells = gridSize(spec.grid);
  const totals = { cells, pending: cells, partial: 0, done: 0, failed: 0, trials: 0, seconds: 0 };
  const nothing = {
    skipped: [],
    failures: [],
    errors: { trials: 0, messages: [] },
    capped: 0,
    unreachable: [],
    secondsLeft: null,
    workers: [],
    runs: [],
  };
  return {
    sweep: spec.name,
    study: spec.study,
    ...totals,
    shard,
    ...nothing,
    queued: true,
    live: holder !== undefined,
  };
}

export function sweepStatuses(db: Database, sweep?: string, holder?: Holder): SweepStatus[] {
  const wanted = sweep === undefined ? sweepNames(db) : [chooseSweep(sweepNames(db), sweep)];
  const queued = queuedSweeps(db).filter(({ spec }) => wanted.includes(spec.name));
  const stored = listSweeps(db).filter(
    ({ name }) => wanted.includes(name) && !queued.some(({ spec }) => spec.name === name),
  );
  return [
    ...stored.map((record) => statusOf(db, record, holder)),
    ...queued.map((request) => queuedStatus(request, holder)),
  ];
}

/** Of every sweep in a database, or of the one named. Works during a run. */
export function status(options: Pick<CellOptions, 'db' | 'sweep'> = {}): SweepStatus[] {
  const { db: path = DEFAULT_DATABASE, sweep } = options;
  return withReader(path, (db) => sweepStatuses(db, sweep, lockHolder(path)));
}

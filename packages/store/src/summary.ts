import {
  type CellState,
  type ExactValue,
  type Point,
  type SavedErrors,
  type SavedTally,
  type StopRule,
  UnmetRules,
  withoutTrial,
} from '@csweep/sweep';
import { axesSql, inShard, rowSource, type SweepRecord } from './catalog';
import type { Database } from './database';
import { listRules } from './registry';
import { parseTally } from './saved-tally';
import { allRows, firstValue } from './statements';

/** Each takes some microseconds, and the dashboard asks every second. */
const MOST_CELLS_EXAMINED = 10_000;
const MOST_MESSAGES = 10;

/** Of a sweep, or of its shard if it has one. */
export type Totals = Record<CellState | 'cells' | 'trials' | 'seconds', number>;

export function totalsOf(db: Database, sweep: SweepRecord): Totals {
  const counts = ['pending', 'partial', 'done', 'failed'].map(
    (state) => `total(state = '${state}') AS ${state}`,
  );
  const sql = `SELECT count(*) AS cells, ${counts.join(', ')}, total(trials) AS trials, total(seconds) AS seconds
    FROM ${rowSource(sweep)} WHERE ${inShard(sweep)}`;
  return db.prepare(sql).get() as Totals;
}

export interface FailureGroup {
  /** That of the first such cell. The others' may name another trial. */
  message: string;
  cells: number;
  /** The axes of the first such cell. */
  example: Point;
}

/** The commonest reasons for which the sweep's cells failed. */
export function failuresOf(db: Database, sweep: SweepRecord): FailureGroup[] {
  const [axes, pointOf] = axesSql(sweep);
  db.function('_reason', (failure: string | null) => failure && withoutTrial(failure));
  // With min(), SQLite takes the other columns from the row that has it.
  const sql = `SELECT ${['failure', 'count(*)', 'min(_position)', ...axes]} FROM ${rowSource(sweep)}
    WHERE state = 'failed' AND ${inShard(sweep)} GROUP BY _reason(failure) ORDER BY 2 DESC, 3 LIMIT ?`;
  const rows = allRows<[string, number, number, ...ExactValue[]]>(db, sql, MOST_MESSAGES);
  return rows.map(([message, cells, , ...values]) => ({ message, cells, example: pointOf(values) }));
}

/** How many cells ended at `max_trials` without meeting their rule. */
export function cappedCells(db: Database, sweep: SweepRecord): number {
  if (sweep.spec.stop.trials !== undefined) return 0;
  const sql = `SELECT count(*) FROM ${rowSource(sweep)} WHERE stopped_by = 'max_trials' AND ${inShard(sweep)}`;
  return firstValue(db, sql) as number;
}

/** Among the first cells that ended at `max_trials`, and if asked those that are `unfinished`. */
export function unmetRulesOf(
  db: Database,
  sweep: SweepRecord,
  { unfinished }: { unfinished: boolean },
): UnmetRules {
  const [axes, pointOf] = axesSql(sweep);
  const rules = listRules(db);
  const unmet = new UnmetRules(sweep.study.metrics);
  const sql = `SELECT ${['_rule', 'coalesce(_tally, _checkpoint)', ...axes]} FROM ${rowSource(sweep)}
    WHERE (stopped_by = 'max_trials' OR (${unfinished} AND state = 'partial')) AND ${inShard(sweep)} LIMIT ${MOST_CELLS_EXAMINED}`;
  const rows = db.prepare<[], [number, string | null, ...ExactValue[]]>(sql).raw().iterate();
  for (const [rule, saved, ...values] of rows)
    unmet.offer(rules.get(rule) as StopRule, parseTally(db, sweep.study, saved), () => pointOf(values));
  return unmet;
}

/** The trials that threw without failing their cell at once, as `allowErrors` lets them. */
export interface ErrorSummary {
  trials: number;
  /** The commonest. `example` holds the axes of the first cell that had it, and `trial` is the first there. */
  messages: { message: string; trials: number; cells: number; example: Point; trial: number }[];
}

export function errorsOf(db: Database, sweep: SweepRecord): ErrorSummary {
  if (![...listRules(db).values()].some((rule) => rule.allow_errors)) return { trials: 0, messages: [] };
  const [axes, pointOf] = axesSql(sweep);
  // Only a tally with errors ends in an object.
  const sql = `SELECT ${['coalesce(_tally, _checkpoint) AS _saved', ...axes]} FROM ${rowSource(sweep)}
    WHERE _saved LIKE '%}]' AND ${inShard(sweep)}`;
  const groups = new Map<string, ErrorSummary['messages'][number]>();
  let total = 0;
  for (const [saved, ...values] of db.prepare<[], [string, ...ExactValue[]]>(sql).raw().iterate()) {
    const { errors, messages } = (parseTally(db, sweep.study, saved) as SavedTally).at(-1) as SavedErrors;
    total += errors;
    for (const [message, trials, trial] of messages) {
      const group = groups.get(message) ?? { message, trials: 0, cells: 0, example: pointOf(values), trial };
      group.trials += trials;
      group.cells++;
      groups.set(message, group);
    }
  }
  return {
    trials: total,
    messages: [...groups.values()].sort((a, b) => b.trials - a.trials).slice(0, MOST_MESSAGES),
  };
}

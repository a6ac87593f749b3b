import {
  type CellState,
  type ExactValue,
  type Point,
  quoteName,
  type StopRule,
  type TrialRecord,
} from '@csweep/sweep';
import { axesSql, rowSource, type SweepRecord } from './catalog';
import type { Database } from './database';
import { listRules } from './registry';
import { parseTally } from './saved-tally';
import { exactColumns } from './schema';
import { firstColumn } from './statements';

/** All that is needed to rerun a result's trials and compare them. */
export interface StoredResult extends TrialRecord {
  id: number;
  key: string;
  params: string;
  rule: StopRule;
  state: CellState;
  trials: number;
  seconds: number;
  revision: number;
  fingerprint: string | null;
  /** Each metric's estimate. */
  values: (number | null)[];
  exact: ExactValue[];
  exactSignature: string | null;
  /** The sweep's axes. */
  point: Point;
}

const SAMPLE_SIZE = 512;
const QUICKEST_RESULTS = 8;

const OWN_COLUMNS = `_id AS id, lower(hex(_key)) AS key, _params AS params, _rule AS rule, state, trials, seconds,
  _revision AS revision, _fingerprint AS fingerprint, _digests AS digests, _checkpoint AS checkpoint, _tally AS tally,
  _exact AS exactSignature`;

/** The results of the cells at these positions in the grid. */
export function resultsAt(db: Database, sweep: SweepRecord, positions: Iterable<number>): StoredResult[] {
  const { study } = sweep;
  const [axes, pointOf] = axesSql(sweep);
  const names = [...axes, ...study.metrics.map(({ name }) => quoteName(name))];
  const from = `FROM ${rowSource(sweep)} WHERE _position = ?`;
  const own = db.prepare<[number], StoredResult & { rule: number }>(`SELECT ${OWN_COLUMNS} ${from}`);
  const others = db
    .prepare<[number], ExactValue[]>(`SELECT ${[...names, ...exactColumns(study)]} ${from}`)
    .raw();
  const rules = listRules(db);
  return [...positions].map((position) => {
    const result = own.get(position) as StoredResult & { rule: number };
    const values = others.get(position) as ExactValue[];
    // Their readers parse these as they are.
    for (const saved of [result.checkpoint, result.tally]) parseTally(db, study, saved);
    return {
      ...result,
      rule: rules.get(result.rule) as StopRule,
      point: pointOf(values),
      values: values.slice(axes.length, names.length) as (number | null)[],
      exact: values.slice(names.length),
    };
  });
}

/**
 * A sample of the results that `source`, a `rowSource` with a condition, gives: unfinished ones first, since they
 * are about to be extended, and otherwise in the random order of their keys. The quickest few come last.
 */
export function sampleResults(db: Database, sweep: SweepRecord, source: string): StoredResult[] {
  const first = (order: string, count: number): number[] =>
    firstColumn(db, `SELECT _position FROM ${source} ORDER BY ${order} LIMIT ${count}`);
  const sample = first("trials = 0, state = 'done', _key", SAMPLE_SIZE);
  if (sample.length === SAMPLE_SIZE) sample.push(...first('trials = 0, seconds', QUICKEST_RESULTS));
  const results = resultsAt(db, sweep, new Set(sample)).filter(({ trials }) => trials > 0);
  return [...new Map(results.map((result) => [result.id, result])).values()];
}

import {
  type Bounder,
  bounderOf,
  type CellUpdate,
  type ExactValue,
  exactSignature,
  type Ledger,
  type OpenCell,
  type StopRule,
  toSqlValue,
} from '@csweep/sweep';
import type { Statement } from 'better-sqlite3';
import { inShard, rowSource, type SweepRecord } from './catalog';
import { beginWriting, type Database, tryWithin } from './database';
import { IdSet } from './id-set';
import { KeptStore } from './kept-store';
import { listRules } from './registry';
import { parseTally } from './saved-tally';
import { cellsTable, estimateColumns, exactColumns, PROGRESS_COLUMNS, resultsTable } from './schema';
import { allRows } from './statements';
import type { Totals } from './summary';

const PAGE_ROWS = 2000;

type PageRow = [
  id: number,
  key: string,
  params: string,
  rule: number,
  checkpoint: string | null,
  seconds: number,
  exactSignature: string | null,
  ...exact: ExactValue[],
];

/** One sweep's results in SQLite. Updates gather in a transaction until `commit`. */
export class SweepLedger implements Ledger {
  private readonly rules: Map<number, StopRule>;
  private readonly repeated = new Map<number, number>();
  private readonly write: Statement;
  private readonly writeExact: Statement | undefined;
  private readonly noEstimates: null[];
  private readonly signature: string;
  private readonly bounded: Bounder;
  private readonly kept: KeptStore;

  constructor(
    private readonly db: Database,
    private readonly sweep: SweepRecord,
    /** As the run begins. */
    private readonly totals: Totals,
    /** The hash of the run's fingerprint. */
    private readonly fingerprint: string,
  ) {
    this.rules = listRules(db);
    this.bounded = bounderOf(sweep.study);
    this.kept = new KeptStore(db, sweep.studyId);
    const update = (columns: string[], more = ''): Statement =>
      db.prepare(
        `UPDATE ${resultsTable(sweep.studyId)} SET ${columns.map((name) => `${name} = ?`).join(', ')}${more} WHERE _id = ?`,
      );
    const estimates = estimateColumns(sweep.study);
    this.write = update([...PROGRESS_COLUMNS, ...estimates], ", _digests = nullif(concat(_digests, ?), '')");
    this.signature = exactSignature(sweep.study);
    if (sweep.study.exact.length > 0) this.writeExact = update(['_exact', ...exactColumns(sweep.study)]);
    this.noEstimates = estimates.map(() => null);
    if (sweep.repeats > 0) {
      const sql = `SELECT _result, count(*) FROM ${cellsTable(sweep.id)} GROUP BY 1 HAVING count(*) > 1`;
      this.repeated = new Map(allRows<[number, number]>(db, sql));
    }
  }

  *open(state: 'pending' | 'partial', held: (id: number) => boolean): Generator<OpenCell> {
    if (this.totals.pending + this.totals.partial === 0) return;
    const page = this.db
      .prepare<[number, number, string], PageRow>(
        `SELECT _id, lower(hex(_key)), _params, _rule, _checkpoint, seconds, ${['_exact', ...exactColumns(this.sweep.study)]} FROM ${rowSource(this.sweep)}
         WHERE _position > ? AND _position <= ? AND ${inShard(this.sweep)} AND state = ? ORDER BY _position`,
      )
      .raw();
    const seen = new IdSet();
    for (let start = 0; start < this.sweep.cells; start += PAGE_ROWS) {
      const rows = page.all(start, start + PAGE_ROWS, state).filter(([id]) => seen.add(id) && !held(id));
      for (const [id, key, params, ruleId, saved, seconds, signature, ...exact] of rows) {
        const rule = this.rules.get(ruleId) as StopRule;
        yield {
          id,
          key,
          params,
          rule,
          checkpoint: parseTally(this.db, this.sweep.study, saved),
          // Migration gave format 1's pending rows a signature too, though they have no values yet.
          exact: saved !== null && signature === this.signature ? exact : null,
          seconds,
          rows: this.repeated.get(id) ?? 1,
        };
      }
    }
  }

  update(update: CellUpdate): void {
    beginWriting(this.db);
    const { id, state, stoppedBy, trials, seconds, failure, estimates, exact, digests } = update;
    const tallies = [update.checkpoint, update.tally].map((tally) => tally && JSON.stringify(tally));
    this.write.run(
      state,
      stoppedBy,
      trials,
      seconds,
      failure,
      tallies,
      this.fingerprint,
      estimates ? this.bounded(estimates, exact) : this.noEstimates,
      digests,
      id,
    );
    for (const block of update.kept) this.kept.append(id, block);
    if (exact) this.writeExact?.run(this.signature, exact.map(toSqlValue), id);
  }

  /** Runs `alongside` in the same transaction. Without a write-ahead log a reader can be in the way: then false. */
  commit(waitMs: number, alongside: () => void): boolean {
    return tryWithin(this.db, waitMs, () => {
      beginWriting(this.db);
      alongside();
      this.db.exec('COMMIT');
    });
  }
}

/** Failed cells go on from their checkpoints, or start over if another fingerprint, such as before a fix, left those. */
export function reopenFailed(db: Database, sweep: SweepRecord, fingerprint: string): void {
  const failed = `state = 'failed' AND _id IN (SELECT _result FROM ${cellsTable(sweep.id)} WHERE ${inShard(sweep)})`;
  const update = `UPDATE ${resultsTable(sweep.studyId)} SET`;
  db.prepare(
    `${update} (trials, _checkpoint, _digests, _exact) = (0, NULL, NULL, NULL) WHERE ${failed} AND _fingerprint IS NOT ?`,
  ).run(fingerprint);
  db.exec(`${update} failure = NULL, state = iif(_checkpoint IS NULL, 'pending', 'partial') WHERE ${failed}`);
}

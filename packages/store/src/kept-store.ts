import { type KeptBlock, keptTrialsLimit, unpackColumns, valueColumns } from '@csweep/sweep';
import type { Statement } from 'better-sqlite3';
import type { SweepRecord } from './catalog';
import type { Database } from './database';
import { damaged, storedJson } from './faults';
import { resultsTable } from './schema';
import { firstValue } from './statements';

type BlockRow = [count: number, errors: string | null, columns: Buffer];

/** The blocks of kept trials of one study version's results. */
export class KeptStore {
  private readonly selectFirsts: Statement<[number], number>;
  private readonly selectBlock: Statement<[number, number], BlockRow>;
  private readonly insert: Statement;
  private readonly deleteFrom: Statement;

  constructor(
    private readonly db: Database,
    studyId: number,
  ) {
    const own = `FROM kept_trials WHERE study = ${studyId} AND result = ?`;
    this.selectFirsts = db.prepare<[number], number>(`SELECT first ${own} ORDER BY first`).pluck();
    this.selectBlock = db
      .prepare<[number, number], BlockRow>(`SELECT count, errors, columns ${own} AND first = ?`)
      .raw();
    this.insert = db.prepare(`INSERT INTO kept_trials VALUES (${studyId}, ?, ?, ?, ?, ?)`);
    this.deleteFrom = db.prepare(`DELETE ${own} AND first >= ?`);
  }

  /** Takes the place of what the result had from that trial on, such as a last chunk that a cap cut short. */
  append(result: number, { first, count, errors, values }: KeptBlock): void {
    this.deleteFrom.run(result, first);
    this.insert.run(
      result,
      first,
      count,
      errors.length > 0 ? JSON.stringify(errors) : null,
      Buffer.from(values, 'base64'),
    );
  }

  /** Gives a result the blocks of another, in this database or not, in place of its own. */
  copy(source: KeptStore, from: number, to: number): void {
    this.deleteFrom.run(to, 0);
    for (const first of source.selectFirsts.all(from))
      this.insert.run(to, first, source.selectBlock.get(from, first));
  }

  /** A result's first `trials`, or as many as were kept, one block at a time and without overlap. */
  *read(result: number, trials: number, width: number): Generator<KeptBlock<Float64Array[]>> {
    const firsts = this.selectFirsts.all(result).filter((first) => first < trials);
    let next = 0;
    for (const [i, first] of firsts.entries()) {
      const [stored, errors, bytes] = this.selectBlock.get(result, first) as BlockRow;
      const values = unpackColumns(bytes, stored, width);
      if (!values || first !== next) throw damaged(this.db.name, "some of a cell's kept trials are missing");
      next = Math.min(first + stored, firsts[i + 1] ?? trials);
      yield {
        first,
        count: next - first,
        values,
        errors: storedJson(this.db, "a cell's kept trials", errors ?? '[]'),
      };
    }
  }
}

/** A metric's value in each kept trial of a result, with NaN where not observed. A ratio has two such arrays. */
export function keptValues(
  db: Database,
  { study, studyId }: SweepRecord,
  result: number,
  metric: string,
): Float64Array[] {
  const index = study.metrics.findIndex(({ name }) => name === metric);
  const [from, to, width] = [index, index + 1, undefined].map(
    (end) => valueColumns(study.metrics.slice(0, end)).length,
  );
  const trials =
    firstValue<number>(db, `SELECT trials FROM ${resultsTable(studyId)} WHERE _id = ?`, result) ?? 0;
  const columns = Array.from(
    { length: to - from },
    () => new Float64Array(Math.min(trials, keptTrialsLimit(width))),
  );
  let length = 0;
  for (const { first, count, values } of new KeptStore(db, studyId).read(result, trials, width)) {
    for (const [i, column] of columns.entries()) column.set(values[from + i].subarray(0, count), first);
    length = first + count;
  }
  return columns.map((column) => column.subarray(0, length));
}

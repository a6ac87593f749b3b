import { heedSignals } from '@csweep/base/system';
import { keepsValues } from '@csweep/sweep';
import { listSweeps, type SweepRecord } from './catalog';
import type { Database } from './database';
import { fingerprintsOf, registerFingerprint, UNKNOWN_FINGERPRINT } from './fingerprints';
import { KeptStore } from './kept-store';
import { placeOf, type Renaming } from './merge-names';
import { type Outcome, outcomeComparison } from './merge-outcomes';
import { unqueueSweep } from './queued';
import {
  exactBeyond,
  findStudy,
  insertSweep,
  listRules,
  listStudies,
  nextSweepId,
  registerRule,
  registerStudy,
  type StoredStudy,
  setShard,
} from './registry';
import { cellsTable, createCellsTable, outcomeColumns, resultsTable } from './schema';
import { allRows, firstValue } from './statements';

/** What became of one database's results, not counting those without any work. */
export interface MergeCounts {
  added: number;
  /** Both had it; the input's was further along. */
  extended: number;
  /** Both had it; the target's was as far along. */
  overlapping: number;
  /** Both had it, with different trials. The target's was kept. */
  conflicting: number;
}

export interface MergeReport extends MergeCounts {
  /** Sweeps that are kept under another name, because the target has a different one of theirs. */
  renamed: Renaming[];
  /** Studies that the two databases ran with different code under one version. */
  edited: string[];
}

/** One input on its way into the target. */
interface Merging {
  target: Database;
  source: Database;
  /** Heeded now and then. */
  stop: AbortSignal;
}

const ROWS_PER_PAUSE = 4096;

/** Gives the target the study, with the exact values of both. Returns whether the source ran other code. */
function mergeStudy({ target, source }: Merging, { id, shape }: StoredStudy): boolean {
  const ours = findStudy(target, shape);
  const studyId =
    ours && exactBeyond(shape, ours.shape).length === 0 ? ours.id : registerStudy(target, shape);
  const sources = [...fingerprintsOf(target, studyId).values()].flatMap(
    (fingerprint) => fingerprint.source ?? [],
  );
  const theirs = [...fingerprintsOf(source, id).values()];
  for (const fingerprint of theirs) registerFingerprint(target, studyId, fingerprint);
  if (source.prepare(`SELECT 1 FROM ${resultsTable(id)} WHERE trials > 0 AND _fingerprint IS NULL`).get())
    registerFingerprint(target, studyId, UNKNOWN_FINGERPRINT);
  return (
    sources.length > 0 &&
    theirs.some((fingerprint) => fingerprint.source) &&
    !theirs.some((fingerprint) => sources.includes(fingerprint.source as string))
  );
}

/** Returns the target's id for each of the source's. Pending results are needed only by sweeps that are copied. */
async function mergeResults(
  { target, source, stop }: Merging,
  study: StoredStudy,
  withPending: boolean,
  counts: MergeCounts,
): Promise<Uint32Array> {
  const studyId = findStudy(target, study.shape)?.id as number;
  const [from, into] = [study.id, studyId].map(resultsTable);
  const [theirValues, ourValues] = [new KeptStore(source, study.id), new KeptStore(target, studyId)];
  const theirRules = [...listRules(source)];
  const rules = new Map(theirRules.map(([id, rule]) => [id, registerRule(target, rule)]));
  const keeping = new Set(theirRules.filter(([, rule]) => keepsValues(rule)).map(([id]) => id));
  const compare = outcomeComparison(study.shape);
  const names = outcomeColumns(study.shape);
  const [columns, marks] = [names.join(', '), names.map(() => '?').join(', ')];
  const find = target
    .prepare<[Buffer, unknown], [number, ...Outcome]>(
      `SELECT _id, ${columns} FROM ${into} WHERE _key = ? AND _rule = ?`,
    )
    .raw();
  const insert = target.prepare(
    `INSERT INTO ${into} (_key, _rule, _params, _revision, ${columns}) VALUES (?, ?, ?, ?, ${marks})`,
  );
  const update = target.prepare(`UPDATE ${into} SET (${columns}) = (${marks}) WHERE _id = ?`);
  const select = source.prepare<[], [number, Buffer, number, string, number, ...Outcome]>(
    `SELECT _id, _key, _rule, _params, _revision, ${columns} FROM ${from} WHERE ${withPending} OR state != 'pending'`,
  );
  const ids = new Uint32Array(1 + (firstValue<number>(source, `SELECT max(_id) FROM ${from}`) ?? 0));
  let rows = 0;
  for (const [id, key, rule, params, revision, ...theirs] of select.raw().iterate()) {
    if (++rows % ROWS_PER_PAUSE === 0) await heedSignals(stop);
    const found = find.get(key, rules.get(rule));
    ids[id] =
      found?.[0] ?? Number(insert.run(key, rules.get(rule), params, revision, theirs).lastInsertRowid);
    if (theirs[0] === 'pending') continue;
    const kind = found ? compare(theirs, found.slice(1) as Outcome) : 'added';
    const isTaken = kind === 'added' || kind === 'extended';
    if (found && isTaken) update.run(theirs, found[0]);
    if (isTaken && keeping.has(rule)) ourValues.copy(theirValues, id, ids[id]);
    counts[kind]++;
  }
  return ids;
}

async function copySweep(
  { target, source, stop }: Merging,
  sweep: SweepRecord,
  name: string,
  ids: Uint32Array,
): Promise<void> {
  const id = nextSweepId(target);
  const studyId = findStudy(target, sweep.study)?.id as number;
  unqueueSweep(target, name);
  insertSweep(target, { ...sweep, id, name, spec: { ...sweep.spec, name }, studyId, shard: null });
  createCellsTable(target, id, sweep.columns);
  const insert = target.prepare(
    `INSERT INTO ${cellsTable(id)} VALUES (?, ?, ?${', ?'.repeat(sweep.columns.length)})`,
  );
  const select = source
    .prepare<[], unknown[]>(`SELECT * FROM ${cellsTable(sweep.id)}`)
    .raw()
    .safeIntegers();
  for (const [position, result, ...rest] of select.iterate()) {
    insert.run(position, ids[Number(result)], rest);
    if (Number(position) % ROWS_PER_PAUSE === 0) await heedSignals(stop);
  }
}

function copyRuns({ target, source }: Merging, from: string, to: string): void {
  const columns = 'started_at, ended_at, outcome, host, pid, csweep_version, node_version, command, progress';
  const insert = target.prepare(
    `INSERT INTO runs (sweep, ${columns}) VALUES (?${', ?'.repeat(9)})
     ON CONFLICT DO UPDATE SET (ended_at, outcome, progress) = (excluded.ended_at, excluded.outcome, excluded.progress)
     WHERE ended_at IS NULL AND excluded.ended_at IS NOT NULL`,
  );
  for (const run of allRows(source, `SELECT ${columns} FROM runs WHERE sweep = ?`, from)) insert.run(to, run);
}

/** Takes all but the queued sweeps of `source` into `target`. Call inside a transaction on each, and refresh the views after. */
export async function mergeInto(merging: Merging): Promise<MergeReport> {
  const { target, source } = merging;
  const counts: MergeCounts = { added: 0, extended: 0, overlapping: 0, conflicting: 0 };
  const renamed: Renaming[] = [];
  const edited: string[] = [];
  const insertFile = target.prepare('INSERT OR IGNORE INTO files VALUES (?, ?)');
  for (const file of source.prepare('SELECT hash, content FROM files').raw().iterate()) insertFile.run(file);
  for (const study of listStudies(source)) {
    if (mergeStudy(merging, study)) edited.push(study.shape.name);
    const sweeps = listSweeps(source).filter(({ studyId }) => studyId === study.id);
    const withPending = sweeps.some((sweep) => !placeOf(target, sweep).twin);
    const ids = await mergeResults(merging, study, withPending, counts);
    for (const sweep of sweeps) {
      const { name, twin } = placeOf(target, sweep);
      if (twin) setShard(target, { id: twin.id, shard: null });
      else await copySweep(merging, sweep, name, ids);
      if (name !== sweep.name) renamed.push({ from: sweep.name, to: name });
      copyRuns(merging, sweep.name, name);
    }
  }
  return { ...counts, renamed, edited };
}

import { existsSync, realpathSync } from 'node:fs';
import { InputError, placed } from '@csweep/core/errors';
import { type Database, DEFAULT_DATABASE, openReader } from '@csweep/store/database';
import { type MergeReport, mergeInto } from '@csweep/store/merge';
import { mergeQueued, waitingIn } from '@csweep/store/merge-queued';
import { refreshViews } from '@csweep/store/views';
import { withWriter } from '@csweep/store/writer';
import { breathe, interruptible } from './interruptible';
import { sweepStatuses } from './status';

export interface MergeResult {
  inputs: (MergeReport & { input: string })[];
  /** Every sweep of the merged database. One that is `queued` has yet to be laid out, by `resume`. */
  sweeps: { sweep: string; cells: number; unfinished: number; queued: boolean }[];
}

async function mergeAll(db: Database, inputs: string[], stop: AbortSignal): Promise<MergeResult['inputs']> {
  const merged = [];
  db.exec('BEGIN IMMEDIATE');
  for (const input of inputs) {
    const source = openReader(input);
    try {
      source.exec('BEGIN');
      const report = await mergeInto(db, source, () => breathe(stop));
      merged.push({ report: { input, ...report }, waiting: waitingIn(source) });
    } catch (error) {
      throw placed(input, error);
    } finally {
      source.close();
    }
  }
  // These come last, since another input may have laid out the same sweep.
  for (const { report, waiting } of merged) report.renamed.push(...mergeQueued(db, waiting));
  refreshViews(db);
  await breathe(stop);
  db.exec('COMMIT');
  return merged.map(({ report }) => report);
}

/** Takes every result of `inputs` into one database, all or nothing. The inputs are only read. */
export async function mergeDatabases(
  inputs: readonly string[],
  { db: path = DEFAULT_DATABASE }: { db?: string } = {},
): Promise<MergeResult> {
  for (const input of inputs) openReader(input).close();
  // A pattern such as *.db takes in the target too, which holds itself already.
  const others = inputs.filter((input) => !existsSync(path) || realpathSync(input) !== realpathSync(path));
  if (others.length === 0)
    throw new InputError(`there is nothing to merge into ${path}. Name another database.`);
  return interruptible((stop) =>
    withWriter(path, { create: true }, async (db) => ({
      inputs: await mergeAll(db, others, stop),
      sweeps: sweepStatuses(db).map(({ sweep, cells, pending, partial, queued }) => ({
        sweep,
        cells,
        unfinished: pending + partial,
        queued,
      })),
    })),
  );
}

import { existsSync, realpathSync } from 'node:fs';
import { InputError, placed } from '@csweep/base';
import { heedSignals, interruptible } from '@csweep/base/system';
import {
  beginWriting,
  type Database,
  DEFAULT_DATABASE,
  type MergeReport,
  mergeInto,
  mergeQueued,
  openReader,
  refreshViews,
  requireSound,
  waitingIn,
  withWriter,
} from '@csweep/store';
import { sweepStatuses } from './status';

export interface MergeResult {
  inputs: (MergeReport & { input: string })[];
  /** Every sweep of the merged database. One that is `queued` has yet to be laid out, by `resume`. */
  sweeps: { sweep: string; cells: number; unfinished: number; queued: boolean }[];
}

async function mergeAll(db: Database, inputs: string[], stop: AbortSignal): Promise<MergeResult['inputs']> {
  const merged = [];
  beginWriting(db);
  for (const input of inputs) {
    const source = openReader(input);
    try {
      source.exec('BEGIN');
      requireSound(source, input);
      const report = await mergeInto({ target: db, source, stop });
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
  await heedSignals(stop);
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

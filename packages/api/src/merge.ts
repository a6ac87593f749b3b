import { existsSync, realpathSync } from 'node:fs';
import { InputError, placed } from '@csweep/core/errors';
import { listSweeps } from '@csweep/store/catalog';
import { DEFAULT_DATABASE, openReader } from '@csweep/store/database';
import { type MergeReport, mergeInto } from '@csweep/store/merge';
import { totalsOf } from '@csweep/store/summary';
import { refreshViews } from '@csweep/store/views';
import { withWriter } from '@csweep/store/writer';

export interface MergeResult {
  inputs: (MergeReport & { input: string })[];
  /** Every sweep of the merged database. */
  sweeps: { sweep: string; cells: number; unfinished: number }[];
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
  return withWriter(path, { create: true }, (db) => {
    const mergeOne = (input: string): MergeResult['inputs'][number] => {
      const source = openReader(input);
      try {
        return { input, ...source.transaction(mergeInto)(db, source) };
      } catch (error) {
        throw placed(input, error);
      } finally {
        source.close();
      }
    };
    db.exec('BEGIN IMMEDIATE');
    const reports = others.map(mergeOne);
    refreshViews(db);
    db.exec('COMMIT');
    const sweeps = listSweeps(db).map((sweep) => {
      const { cells, pending, partial } = totalsOf(db, sweep);
      return { sweep: sweep.name, cells, unfinished: pending + partial };
    });
    return { inputs: reports, sweeps };
  });
}

import { type OptionalColumn, optionalColumns, type SavedTally, type StudyShape, Tally } from '@csweep/sweep';
import type { SweepRecord } from './catalog';
import type { Database } from './database';
import { damaged, storedJson } from './faults';

const isNumbers = (part: unknown): boolean =>
  Array.isArray(part) &&
  part.length > 0 &&
  part.every((item) => typeof item === 'number' || (Array.isArray(item) && item.every(Number.isFinite)));

/** Reads a result's `_checkpoint` or `_tally`. */
export function parseTally(db: Database, { metrics }: StudyShape, json: string | null): SavedTally | null {
  if (json === null) return null;
  const saved = storedJson(db, "a cell's checkpoint", json);
  const isWhole =
    Array.isArray(saved) &&
    Number.isSafeInteger(saved[0]) &&
    saved[0] > 0 &&
    metrics.every((_, i) => isNumbers(saved[i + 1]));
  if (!isWhole) throw damaged(db.name, "a cell's checkpoint is not a tally");
  return saved as SavedTally;
}

/** By name, the SQL over `rowSource` for `x_se`, `x_n` and `errors`. It works on this connection only. */
export function optionalColumnSql(
  db: Database,
  { study, studyId, columns }: SweepRecord,
): Map<string, string> {
  const parameters = columns.map(({ name }) => name);
  const tally = new Tally(study.metrics);
  let loaded: string | undefined;
  const valueIn = (json: string, column: OptionalColumn): number | null => {
    if (json !== loaded) tally.load(parseTally(db, study, json) as SavedTally);
    loaded = json;
    return column(tally);
  };
  const sqlName = `_optional_${studyId}`;
  const all = optionalColumns(study);
  db.function(sqlName, { deterministic: true }, (json: string | null, name: string) =>
    json === null ? null : valueIn(json, all.get(name) as OptionalColumn),
  );
  return new Map(
    [...optionalColumns(study, parameters).keys()].map((name) => {
      const value = `${sqlName}(coalesce(_tally, _checkpoint), '${name}')`;
      if (name === 'errors') return [name, `CAST(coalesce(${value}, 0) AS INTEGER)`];
      // Format 1 kept no tally of a last chunk that the cap cut short.
      const isWhole =
        "state != 'failed' AND trials = CAST(substr(coalesce(_tally, _checkpoint), 2) AS INTEGER)";
      return [name, `iif(${isWhole}, ${name.endsWith('_n') ? `CAST(${value} AS INTEGER)` : value}, NULL)`];
    }),
  );
}

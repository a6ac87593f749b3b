import { quoteName, type Skipped } from '@csweep/sweep';
import type { SweepRecord } from './catalog';
import type { Database } from './database';
import { cellsOf, namesOf } from './query';
import { columnsIn, fragment } from './query-fragments';
import { allRows } from './statements';

/** The skipped cells that a filter may have selected. Only their axes are known, so other columns decide nothing. */
export function skippedWhere(db: Database, sweep: SweepRecord, where?: string): Skipped[] {
  if (!where?.trim() || sweep.skipped.length === 0) return sweep.skipped;
  const condition = fragment('--where', where);
  const named = columnsIn(condition, namesOf(cellsOf(db, sweep)));
  return sweep.skipped.flatMap((skipped) => {
    const axes = named.filter((name) => Object.hasOwn(skipped.values, name));
    if (axes.length === 0) return skipped;
    const columns = named.map(
      (name) => `${axes.includes(name) ? `_${axes.indexOf(name)}.value` : 'NULL'} AS ${quoteName(name)}`,
    );
    const points = `SELECT ${columns}, ${axes.map((_, i) => `_${i}.key AS _key${i}`)}
      FROM ${axes.map((_, i) => `json_each(?) AS _${i}`)}`;
    const sql = `SELECT ${axes.map((_, i) => `json_group_array(DISTINCT _key${i})`)}
      FROM (${points}) WHERE (${condition}) IS NOT FALSE`;
    const [kept] = allRows<string[]>(db, sql, ...axes.map((axis) => JSON.stringify(skipped.values[axis])));
    if (kept[0] === '[]') return [];
    const narrowed = axes.map((axis, i) => [
      axis,
      JSON.parse(kept[i]).map((at: number) => skipped.values[axis][at]),
    ]);
    return { ...skipped, values: { ...skipped.values, ...Object.fromEntries(narrowed) } };
  });
}

import {
  axesOf,
  columnsFor,
  FAILED_COLUMN,
  type Method,
  methodOf,
  noteColumn,
  type OverOptions,
  parametersOf,
  type Row,
  shownSummaryColumns,
  summarise,
  summariser,
} from '@csweep/analysis';
import { InputError } from '@csweep/base';
import { type Database, namesOf, type Relation, relationOf, type SweepRecord, scan } from '@csweep/store';
import { metricColumns } from '@csweep/sweep';

/** A relation and the columns that it shows by default. */
export interface ShownRelation {
  relation: Relation;
  shown: string[];
  /** The reasons why summaries lack an end, once they are computed. */
  notes?: Set<string>;
}

type Stage = [keys: string[], method: Method];

function stagesOf(sweep: SweepRecord, by: string[] | undefined, options: OverOptions): Stage[] {
  const { over } = options;
  const method = methodOf(options);
  if (by === undefined || over === undefined) return [[by ?? axesOf(sweep, over), method]];
  if (by.includes(over)) throw new InputError(`${over} is in both --group-by and --over. Remove one.`);
  // Seeds make one cell, which is then grouped. Any other replicate is the mean of its group's cells.
  const first: Stage =
    method === 'pool' ? [[...new Set([...by, ...axesOf(sweep, over)])], method] : [[...by, over], 'cells'];
  return [first, [by, method === 'pool' ? 'cells' : method]];
}

/** One row per group of `by`, or per combination of the axes other than `over`. */
export function summariesOf(
  db: Database,
  sweep: SweepRecord,
  cells: Relation,
  by: string[] | undefined,
  options: OverOptions,
): ShownRelation {
  const [[keys, method], second] = stagesOf(sweep, by, options);
  const shown = shownSummaryColumns(sweep, by ?? keys, by !== undefined, options.over);
  const optional = namesOf(cells).filter((name) => !cells.columns.includes(name));
  const notes = new Set<string>();

  function compute(needed: readonly string[]): Row[] {
    const stems = new Set(needed.flatMap((name) => [name, name.replace(/_[^_]*$/, '')]));
    const named = sweep.study.metrics.filter(({ name }) => stems.has(name));
    // A note by itself speaks of every metric.
    const metrics = named.length === 0 && needed.includes(noteColumn(sweep)) ? sweep.study.metrics : named;
    const wanted = new Set([
      ...keys,
      ...needed,
      ...metrics.flatMap(metricColumns),
      ...columnsFor(sweep, method, metrics),
    ]);
    // Asked for its last column first, SQLite reads a row's header in one go.
    const columns = [...cells.columns, ...cells.optional.keys()].filter((name) => wanted.has(name)).reverse();
    const first = summariser(sweep, columns, keys, method);
    scan(db, cells, columns, (...row) => first.add(row));
    let rows = first.summaries();
    if (second) {
      const ends = metrics.flatMap(({ name }) => [`${name}_min`, `${name}_max`]);
      const given = [...columns, 'cells', 'unfinished', noteColumn(sweep), ...ends];
      rows = summarise(sweep, { columns: given, rows }, ...second);
    }
    const all = [...rows];
    for (const { [noteColumn(sweep)]: note } of all) if (note) notes.add(String(note));
    return all;
  }

  const columns = [...new Set([...shown, ...parametersOf(sweep), ...optional, FAILED_COLUMN])];
  return { relation: relationOf(db, { ...cells, columns }, compute), shown, notes };
}

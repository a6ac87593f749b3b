import { metricColumns, optionalColumns, type Value } from '@csweep/sweep';
import { noteColumn, type Outline, parametersOf } from './outline';
import { TALLY_COLUMN } from './over/pool';
import { type Method, medianIn, summariseMetric } from './over/replicates';
import { asArrays, groupFinder, identityOf, numberOrNull, type Row, type RowSet, toRow } from './rows';

/** The hidden column that counts a summary's failed cells. */
export const FAILED_COLUMN = '_failed';

interface Group {
  rows: number;
  cells: number;
  unfinished: number;
  failed: number;
  /** Of the keys and parameters: the value that all rows share, or null. */
  shared: unknown[];
  /** Whether a parameter other than `seed` varies. */
  isMixed: boolean;
  /** Of the summed columns, or of the squares of standard errors; NaN once a row has no number. */
  sums: number[];
  /** Each metric's least and greatest. */
  ends: number[];
  /** The kept columns of each replicate, one row after another. */
  kept: unknown[];
  note: unknown;
}

const orNaN = (value: unknown): number => (typeof value === 'number' ? value : Number.NaN);

export interface Summariser {
  add(row: unknown[]): void;
  summaries(): Generator<Row>;
}

/** `p_err, p_false: reason`, for each reason. */
function joinNotes(notes: [metric: string, note?: string][]): string | null {
  const reasons = new Set(notes.flatMap(([, note]) => note ?? []));
  const about = (reason: string): string[] => notes.flatMap(([name, note]) => (note === reason ? name : []));
  return [...reasons].map((reason) => `${about(reason).join(', ')}: ${reason}`).join('. ') || null;
}

/**
 * One row per distinct value of `keys`, in order of first appearance, summarising the `columns` that are added.
 * Unless they are pooled, its rows, cells or earlier summaries, weigh equally however many trials each took.
 */
export function summariser(
  sweep: Outline,
  columns: readonly string[],
  keys: readonly string[],
  method: Method,
): Summariser {
  const indexes = new Map(columns.map((name, i) => [name, i]));
  const at = (name: string): number => indexes.get(name) ?? -1;
  const present = (names: string[]): string[] => [...new Set(names)].filter((name) => at(name) >= 0);
  const metrics = sweep.study.metrics.filter(({ name }) => at(name) >= 0);
  const labels = present([...keys, ...parametersOf(sweep)]);
  const exact = present(sweep.study.exact.map(({ name }) => name));
  const optional = present([...optionalColumns(sweep.study, parametersOf(sweep)).keys()]);
  const errors = optional.filter((name) => name.endsWith('_se'));
  const totals = present(['trials', ...optional.filter((name) => !errors.includes(name))]);
  const averaged = present([...metrics.flatMap(metricColumns), ...exact]);
  const summed = [...errors, ...totals, ...averaged];
  const kept = method === 'cells' ? [] : present([...averaged, 'trials', TALLY_COLUMN]);
  const [labelsAt, summedAt, keptAt] = [labels, summed, kept].map((names) => names.map(at));
  const [state, cells, unfinished, note] = ['state', 'cells', 'unfinished', noteColumn(sweep)].map(at);
  const endsAt = metrics.flatMap(({ name }) =>
    ['_min', '_max'].map((end) => at(cells < 0 ? name : name + end)),
  );

  // Paired cells err together, by an amount that their rows do not tell.
  const isPairedWithin = sweep.spec.paired?.some((name) => !keys.includes(name));
  const addErrors = isPairedWithin ? (): number => Number.NaN : Math.hypot;

  const groups: Group[] = [];
  const groupOf = groupFinder<unknown[], Group>(keys.map(at), (row) => {
    const shared = labelsAt.map((i) => row[i]);
    const ends = endsAt.map((_, i) => (i % 2 === 0 ? Infinity : -Infinity));
    const sums = summed.map(() => 0);
    groups.push({
      rows: 0,
      cells: 0,
      unfinished: 0,
      failed: 0,
      shared,
      isMixed: false,
      sums,
      ends,
      kept: [],
      note: null,
    });
    return groups[groups.length - 1];
  });

  function add(row: unknown[]): void {
    const group = groupOf(row);
    const { shared, sums, ends } = group;
    group.rows++;
    group.cells += cells < 0 ? 1 : Number(row[cells]);
    group.unfinished += Number(cells < 0 ? row[state] !== 'done' : row[unfinished]);
    group.failed += Number(row[state] === 'failed');
    if (note >= 0) group.note ??= row[note];
    for (let i = keys.length; i < shared.length; i++) {
      if (shared[i] === null || identityOf(row[labelsAt[i]]) === identityOf(shared[i])) continue;
      shared[i] = null;
      group.isMixed ||= labels[i] !== 'seed';
    }
    for (let i = 0; i < sums.length; i++) {
      const value = orNaN(row[summedAt[i]]);
      sums[i] = i < errors.length ? addErrors(sums[i], value) : sums[i] + value;
    }
    for (let i = 0; i < ends.length; i += 2) {
      const least = orNaN(row[endsAt[i]]);
      const most = orNaN(row[endsAt[i + 1]]);
      if (least < ends[i]) ends[i] = least;
      if (most > ends[i + 1]) ends[i + 1] = most;
    }
    for (const i of keptAt) group.kept.push(row[i]);
  }

  function ofReplicates(group: Group): Row {
    const rows = Array.from({ length: group.rows }, (_, i) =>
      toRow(kept, group.kept.slice(i * kept.length, (i + 1) * kept.length)),
    );
    const used = method === 'pool' && group.isMixed ? 'mean' : method;
    const summary: Row = {};
    const notes = metrics.map((metric): [string, string?] => {
      const [own, reason] = summariseMetric(sweep, metric, rows, used);
      // A study may have a column of its own that is named like a standard error.
      for (const name in own)
        if (!name.endsWith('_se') || name === metric.name || errors.includes(name)) summary[name] = own[name];
      return [metric.name, reason];
    });
    for (const name of exact) {
      // A pooled cell's exact value, which may be a word, is each seed's.
      if (used === 'pool' && rows.every((row) => row[name] === rows[0][name])) summary[name] = rows[0][name];
      else if (used === 'median') summary[name] = medianIn(rows, name);
    }
    summary[noteColumn(sweep)] = joinNotes(notes);
    return summary;
  }

  function* summaries(): Generator<Row> {
    for (const group of groups) {
      const { rows, shared, sums, ends } = group;
      const summary: Row = {
        cells: group.cells,
        unfinished: group.unfinished,
        [FAILED_COLUMN]: group.failed,
      };
      for (const [i, name] of summed.entries())
        summary[name] = numberOrNull(totals.includes(name) ? sums[i] : sums[i] / rows);
      for (const [i, { name }] of metrics.entries()) {
        summary[`${name}_min`] = numberOrNull(ends[2 * i]);
        summary[`${name}_max`] = numberOrNull(ends[2 * i + 1]);
      }
      if (method === 'cells') summary[noteColumn(sweep)] = group.note as Value;
      else Object.assign(summary, ofReplicates(group));
      for (const [i, name] of labels.entries()) summary[name] = shared[i] as Value;
      yield summary;
    }
  }

  return { add, summaries };
}

export function summarise(
  sweep: Outline,
  set: RowSet,
  keys: readonly string[],
  method: Method,
): Generator<Row> {
  const { add, summaries } = summariser(sweep, set.columns, keys, method);
  for (const row of asArrays(set)) add(row);
  return summaries();
}

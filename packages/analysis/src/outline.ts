import { InputError, suggest } from '@csweep/base';
import {
  kindOf,
  type Layout,
  type NamedMetric,
  type ParamColumn,
  type StudyShape,
  type SweepSpec,
} from '@csweep/sweep';
import type { Grouping } from './cell-source';
import { keyOf, type Row, textOf } from './rows';

/** What an analysis knows of a sweep besides its rows. */
export interface Outline extends Layout {
  name: string;
  spec: SweepSpec;
  study: StudyShape;
  /** Columns that a query computed from the results. */
  computed?: string[];
}

/** Names as a list, or as one text with commas. */
export type Names = string | readonly string[];

/** All of them, or those in one role. */
export function parametersOf({ columns }: Outline, only?: ParamColumn['role']): string[] {
  return columns.filter(({ role }) => role === (only ?? role)).map(({ name }) => name);
}

/** The exact values that the study shows beside a metric. */
export function exactBeside({ study }: Outline, metric: string): string[] {
  return study.exact.filter(({ beside }) => beside === metric).map(({ name }) => name);
}

/** The columns that a table may state once if they are constant. */
export function describingColumns(sweep: Outline): string[] {
  return [...parametersOf(sweep), 'state', 'stopped_by', 'cells', 'unfinished'];
}

/** In the grid's order. */
export function axesOf({ spec }: Outline, ...except: (string | undefined)[]): string[] {
  return Object.keys(spec.grid).filter((name) => !except.includes(name));
}

/** Metrics, then exact values. */
export function measuresOf({ study }: Outline): string[] {
  return [...study.metrics, ...study.exact].map(({ name }) => name);
}

export function metricOf({ study }: Outline, name: string): NamedMetric | undefined {
  return study.metrics.find((metric) => metric.name === name);
}

const SUFFIX_WORDS: Record<string, string> = {
  _lo: 'lower end',
  _hi: 'upper end',
  _q1: 'lower quartile',
  _q3: 'upper quartile',
  _min: 'least',
  _max: 'greatest',
  _se: 'standard error',
  _n: 'observations',
};

/** The study's words for its columns, and for those that go with a metric. */
export function labelsOf({ study }: Outline, more: [string, string][] = []): Map<string, string> {
  const own = new Map(Object.entries(study.labels));
  const ofMetrics = study.metrics.flatMap(({ name }) =>
    Object.entries(SUFFIX_WORDS).map(([suffix, words]): [string, string] => [
      name + suffix,
      `${own.get(name) ?? name} (${words})`,
    ]),
  );
  return new Map([...ofMetrics, ...own, ...more]);
}

export function rangeOf(metric: NamedMetric): readonly [number, number] {
  return kindOf(metric).range(metric);
}

/** The column that says why a summary lacks an end. It gives way to a user's column of that name. */
export function noteColumn(sweep: Outline): string {
  const isTaken = [...parametersOf(sweep), ...measuresOf(sweep)].some(
    (name) => name.toLowerCase() === 'note',
  );
  return isTaken ? 'summary_note' : 'note';
}

/** `what` says which kind of name `option` takes, as in "an axis of the grid". */
export function checkName(option: string, name: string, allowed: readonly string[], what: string): string {
  if (allowed.includes(name)) return name;
  if (name === undefined) throw new InputError(`${option} is missing. Choose from: ${allowed.join(', ')}.`);
  const choices = allowed.length > 0 ? suggest(name, allowed) : 'This sweep has none.';
  throw new InputError(`${option}: "${name}" is not ${what}. ${choices}`);
}

export function checkNames(option: string, names: Names, allowed: readonly string[], what: string): string[] {
  const list = typeof names === 'string' ? names.split(',').map((name) => name.trim()) : names;
  return [...new Set(list)].map((name) => checkName(option, name, allowed, what));
}

/** Gives the test for a row that a refinement added, judged by its values of `axes`. */
export function refinedTest({ spec }: Outline, axes: readonly string[]): (row: Row) => boolean {
  const keys = new Set(spec.extra.map(({ point }) => keyOf(point, axes)));
  return (row) => keys.size > 0 && keys.has(keyOf(row, axes));
}

export function checkSomeRows(rows: readonly unknown[]): void {
  if (rows.length === 0) throw new InputError('no cell is selected. Loosen the filter.');
}

/**
 * The axis to move along for `column` to change: itself, or for a derived column one that it depends on.
 * Of several, the one with most values, since that is the likeliest to trace a curve.
 */
export function axisBehind(
  cells: Grouping,
  column: string,
  axes: readonly string[],
  taken: readonly string[] = [],
): string | undefined {
  if (axes.includes(column)) return column;
  const counts = new Map(axes.map((axis) => [axis, cells.distinct(axis).length]));
  const moves = (axis: string): boolean => {
    for (const group of cells.groups(axes.filter((other) => other !== axis)))
      if (group.some((row) => textOf(row[column]) !== textOf(group[0][column]))) return true;
    return false;
  };
  return axes
    .filter((axis) => !taken.includes(axis) && Number(counts.get(axis)) > 1)
    .sort((a, b) => Number(counts.get(b)) - Number(counts.get(a)))
    .find(moves);
}

import { asArrays, identityOf, isNumber, type RowSet, textOf, withEnds } from '../rows';
import { digitsToTellApart, roundToInterval, significant } from './digits';
import { printable } from './printable';

/** A table is laid out from this many rows; later ones stream through. */
const LOOK_AHEAD = 20_000;

/** How a format writes a text and a missing value. */
export interface Notation {
  text(text: string): string;
  missing: string;
}

/** Rows as people read them. */
export interface Presented {
  /** `name = value` for each constant parameter. */
  constants: string[];
  header: string[];
  /** The heading above a column's own, if it has one. */
  spans: (string | undefined)[];
  isNumeric: boolean[];
  first: string[][];
  rest: Iterable<string[]>;
}

/** Gives the function that rounds a row's number in one column. `sample` sets the digits of parameters. */
export function rounderOf(
  { columns, parameters }: Pick<RowSet, 'columns' | 'parameters'>,
  column: number,
  sample: unknown[][],
): (row: unknown[]) => string {
  const name = columns[column];
  const stem = name.replace(/_(lo|hi)$/, '');
  const triple = withEnds(stem).map((part) => columns.indexOf(part));
  if (triple.includes(-1)) {
    const isLabel = parameters?.includes(name) ?? true;
    const digits = isLabel ? digitsToTellApart(sample.map((row) => row[column])) : undefined;
    return (row) => significant(row[column] as number, digits);
  }
  return (row) => {
    const [value, lo, hi] = triple.map((i) => row[i]);
    if (!(isNumber(value) && isNumber(lo) && isNumber(hi))) return significant(row[column] as number);
    return roundToInterval(value, lo, hi)[triple.indexOf(column)];
  };
}

/** By index, the columns worth a place in a table, and the constant parameters to state once instead. */
export function tidyColumns<R>(
  { columns, parameters }: Pick<RowSet, 'columns' | 'parameters'>,
  rows: readonly R[],
  at: (row: R, column: number) => unknown,
): Record<'shown' | 'constant', number[]> {
  const all = [...columns.keys()];
  if (!parameters) return { shown: all, constant: [] };
  const filled = all.filter((i) => rows.some((row) => at(row, i) != null));
  const constant = filled.filter((i) => {
    const first = identityOf(at(rows[0], i));
    return parameters.includes(columns[i]) && rows.every((row) => identityOf(at(row, i)) === first);
  });
  const shown = filled.filter((i) => !constant.includes(i));
  return shown.length > 0 ? { shown, constant } : { shown: all, constant: [] };
}

/** How a format lays out columns. By default each stands by itself, under its name. */
interface Arrangement {
  /** Whether a column is shown inside another. */
  isHidden?(name: string, column: number): boolean;
  headings?: ReadonlyMap<string, string>;
  /** In place of `rounderOf`. */
  numbers?(set: RowSet, column: number, sample: unknown[][]): (row: unknown[]) => string;
}

export function present(set: RowSet, notation: Notation, arrangement: Arrangement = {}): Presented {
  const { isHidden, headings, numbers = rounderOf } = arrangement;
  const { columns } = set;
  const rows = asArrays(set);
  const first: unknown[][] = [];
  for (let next = rows.next(); !next.done; next = rows.next()) {
    if (first.push(next.value) === LOOK_AHEAD) break;
  }
  const text = (value: unknown): string => notation.text(printable(textOf(value)));
  const rounders = columns.map((_, i) => numbers(set, i, first));
  const cell = (row: unknown[], i: number): string => {
    if (row[i] == null) return notation.missing;
    return typeof row[i] === 'number' ? rounders[i](row) : text(row[i]);
  };

  const layout = first.length < LOOK_AHEAD ? set : { columns };
  const { shown: filled, constant } = tidyColumns(layout, first, (row, i) => row[i]);
  const shown = filled.filter((i) => !isHidden?.(columns[i], i));
  const cells = (row: unknown[]): string[] => shown.map((i) => cell(row, i));
  return {
    constants: constant.map((i) => `${text(columns[i])} = ${cell(first[0], i)}`),
    header: shown.map((i) => text(headings?.get(columns[i]) ?? columns[i])),
    spans: shown.map((i) => set.spans?.get(columns[i])).map((span) => span && text(span)),
    isNumeric: shown.map((i) => first.some((row) => typeof row[i] === 'number')),
    first: first.map(cells),
    rest: (function* (): Generator<string[]> {
      for (const row of rows) yield cells(row);
    })(),
  };
}

import type { Value } from '@csweep/sweep';
import { digitsToTellApart, significant } from '../format/digits';
import { printable } from '../format/printable';
import { labelsOf, type Outline } from '../outline';
import { groupRows, isNumber, keyOf, orderedValues, type Row, textOf } from '../rows';

/** Vega looks texts up in plain objects, where `constructor` is always found. It trims the space when it draws. */
export function inertLabel(text: string): string {
  return text.trimEnd() in Object.prototype ? `${text} ` : text;
}

export function titleOf(sweep: Outline, column: string): string {
  return inertLabel(printable(labelsOf(sweep).get(column) ?? column));
}

/** The columns in words, or by name where two would read the same. */
export function legendOf(sweep: Outline, columns: readonly string[]): string[] {
  const titles = columns.map((column) => titleOf(sweep, column));
  return new Set(titles).size < titles.length
    ? columns.map((column) => inertLabel(printable(column)))
    : titles;
}

/** Gives the function that writes a column's values, short but distinct. */
export function labeller(values: readonly Value[]): (value: Value) => string {
  const digits = digitsToTellApart(values, 3);
  const texts = new Set(values.filter(isNumber).map(String));
  return (value) => {
    if (isNumber(value)) return significant(value, String(value).length <= 6 ? 6 : digits);
    return texts.has(value as string) ? `"${value}"` : printable(textOf(value));
  };
}

/** The groups of rows that share some columns' values, as legends and headers name them. */
export interface Levels {
  labels: string[];
  indexOf(row: Row): number;
}

/** With `sweep`, each value comes after its column's title. */
export function levelsOf(rows: readonly Row[], columns: readonly string[], sweep?: Outline): Levels {
  const values = columns.map((column) => orderedValues(rows, column));
  const labellers = values.map(labeller);
  const ranks = values.map((list) => new Map(list.map((value, i) => [textOf(value), i])));
  const rank = (row: Row, i: number): number => ranks[i].get(textOf(row[columns[i]])) ?? 0;
  const firsts = groupRows(rows, columns).map(([first]) => first);
  firsts.sort((a, b) => columns.map((_, i) => rank(a, i) - rank(b, i)).find((gap) => gap !== 0) ?? 0);
  const indexes = new Map(firsts.map((row, i) => [keyOf(row, columns), i]));
  const prefixes = columns.map((column) => (sweep ? `${titleOf(sweep, column).trimEnd()} = ` : ''));
  const label = (row: Row): string =>
    inertLabel(columns.map((column, i) => prefixes[i] + labellers[i](row[column])).join(', '));
  return { labels: firsts.map(label), indexOf: (row) => indexes.get(keyOf(row, columns)) ?? 0 };
}

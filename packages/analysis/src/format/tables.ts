import stringWidth from 'string-width';
import type { RowSet } from '../rows';
import { type Figures, presentForPaper } from './paper';
import { type Presented, present } from './present';

const CAPTION_WIDTH = 100;

const asIs = (text: string): string => text;

function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

export function* aligned(
  { header, isNumeric, first, rest }: Presented,
  join: (cells: string[]) => string,
  rule: (widths: number[]) => string,
): Generator<string> {
  const widths = header.map((name, i) =>
    first.reduce((most, row) => Math.max(most, widthOf(row[i])), widthOf(name)),
  );
  const pad = (cell: string, i: number): string => {
    const space = ' '.repeat(Math.max(0, widths[i] - widthOf(cell)));
    return isNumeric[i] ? space + cell : cell + space;
  };
  yield `${join(header.map(pad))}\n${rule(widths)}\n`;
  for (const rows of [first, rest]) for (const row of rows) yield `${join(row.map(pad))}\n`;
}

function wrapped(items: string[]): string {
  const lines = [items[0]];
  for (const item of items.slice(1)) {
    const last = lines.length - 1;
    if (lines[last].length + item.length < CAPTION_WIDTH) lines[last] += `, ${item}`;
    else lines.push(item);
  }
  return lines.join(',\n');
}

export function* table(set: RowSet): Generator<string> {
  const presented = present(set, { text: asIs, missing: '-' });
  if (presented.constants.length > 0) yield `${wrapped(presented.constants)}\n\n`;
  const join = (cells: string[]): string => cells.join('  ').trimEnd();
  yield* aligned(presented, join, (widths) => join(widths.map((width) => '-'.repeat(width))));
}

function markdownText(text: string): string {
  // An underscore inside a word marks nothing, and column names are full of them.
  return text
    .replace(/[\\`*[\]|~$&]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

function figures({ value, error, ends }: Figures): string {
  return [value, error && `(${error})`, ends && `[${ends.map((end) => end ?? '–').join(', ')}]`]
    .filter(Boolean)
    .join(' ');
}

export function* markdown(set: RowSet): Generator<string> {
  const presented = presentForPaper(set, { figures, text: markdownText, missing: '' });
  const header = presented.header.map((own, i) =>
    presented.spans[i] ? `${presented.spans[i]}: ${own}` : own,
  );
  const join = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const dashes = (width: number, i: number): string =>
    '-'.repeat(Math.max(2, width - 1)) + (presented.isNumeric[i] ? ':' : '-');
  yield* aligned({ ...presented, header }, join, (widths) => join(widths.map(dashes)));
  if (presented.constants.length > 0) yield `\nIn every row: ${presented.constants.join(', ')}.\n`;
}

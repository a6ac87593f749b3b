import { type RowSet, textOf } from '../rows';
import { joinedFields } from './lines';

const FORMULA = /^(\s*[=+\-@]|[\t\r])/;
const PLAIN_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

function field(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (value == null) return '';
  const text = textOf(value);
  // A spreadsheet would run such a text, quoted or not. The apostrophe is its own mark for "this is text".
  const inert = FORMULA.test(text) && !PLAIN_NUMBER.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]|^$/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function* csv(set: RowSet): Generator<string> {
  yield `${set.columns.map(field).join(',')}\n`;
  // Readers skip blank lines, which would lose a lone null.
  for (const line of joinedFields(set, field)) yield `${line || '""'}\n`;
}

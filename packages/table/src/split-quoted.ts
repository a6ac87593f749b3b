import { InputError } from '@csweep/core/errors';
import { CsvError, parse } from 'csv-parse/sync';
import { type Block, raggedRow } from './block';
import { CSV_OPTIONS, countLineEnds, type Layout } from './layout';

function linesOf(record: string[]): number {
  let lines = 1;
  for (const field of record) if (field.length > 0) lines += countLineEnds(field);
  return lines;
}

function badQuote(bytes: Buffer, layout: Layout, firstLine: number, { records }: CsvError): InputError {
  const options = { ...CSV_OPTIONS, delimiter: layout.delimiter, to: Number(records) };
  const before = records === 0 ? [] : parse(bytes, options);
  const line = before.reduce((total, record) => total + linesOf(record), firstLine);
  return new InputError(
    `${layout.file}, line ${line}: a quote is not closed at the end of its value. ` +
      'Close it, and write a quote inside a value as "".',
  );
}

/** Splits whole lines with csv-parse. Undefined if they end inside quotes and `mayContinue`. */
export function splitQuoted(
  bytes: Buffer,
  layout: Layout,
  firstLine: number,
  mayContinue: boolean,
): Block | undefined {
  const { delimiter, names } = layout;
  let records: string[][];
  try {
    records = parse(bytes, { ...CSV_OPTIONS, delimiter });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (mayContinue && error.code === 'CSV_QUOTE_NOT_CLOSED') return undefined;
    throw badQuote(bytes, layout, firstLine, error);
  }
  const rows: string[][] = [];
  const lines: number[] = [];
  let line = firstLine;
  for (const record of records) {
    const used = record.findLastIndex((field) => field.trim() !== '') + 1;
    if (used > 0) {
      if (record.length < names.length || used > names.length) {
        throw raggedRow(layout, line, record.length, record.join(delimiter));
      }
      rows.push(record);
      lines.push(line);
    }
    line += linesOf(record);
  }
  return {
    rows: rows.length,
    lines,
    nextLine: line,
    plain: () => new Float64Array(rows.length).fill(Number.NaN),
    text: (row, field) => rows[row][field].trim(),
  };
}

import { InputError } from '@csweep/base';
import { type Block, shown } from './block';
import { type Dialect, detectDialect } from './dialect';
import type { Levels } from './levels';
import { readPlainNumber } from './numerals';
import { type CsvRecord, isBlank, splitRecords } from './records';
import { Table } from './table';

export const MAX_ROW_MB = 16;

const withoutLines = (text: string, count: number): string => text.split('\n').slice(count).join('\n');

function checkRecord({ fields, line, badQuote }: CsvRecord, dialect: Dialect): void {
  const { file, names, headerLine, delimiter } = dialect;
  if (badQuote) {
    throw new InputError(
      `${file}, line ${line}: a quote is not closed at the end of its value. ` +
        'Close it, and write a quote inside a value as "".',
    );
  }
  const { length } = fields;
  if (length === names.length || (length > names.length && fields.slice(names.length).every(isBlank))) return;
  const fix =
    length < names.length
      ? 'Complete the row or remove it.'
      : `Remove the extra values, or put quotes around a value that contains ${JSON.stringify(delimiter)}.`;
  throw new InputError(
    `${file}, line ${line}: the row ${shown(fields.join(delimiter))} has ${length} ` +
      `${length === 1 ? 'value' : 'values'}, but the header on line ${headerLine} has ${names.length} columns. ${fix}`,
  );
}

function blockOf(records: CsvRecord[], { marks }: Dialect): Block {
  return {
    rows: records.length,
    line: (row) => records[row].line,
    plain(field: number): Float64Array {
      const values = new Float64Array(records.length);
      for (let row = 0; row < values.length; row++) {
        values[row] = readPlainNumber(records[row].fields[field], marks[field]);
      }
      return values;
    },
    text: (row, field) => records[row].fields[field].trim(),
  };
}

/** Turns successive pieces of one file into tables. The first piece must reach past the header. */
export class TableReader {
  private dialect?: Dialect;
  private readonly levels: Levels[] = [];
  /** The lines of a row that the last piece left inside quotes. */
  private unfinished = '';
  private nextLine = 0;
  private rows = 0;

  constructor(private readonly name: string) {}

  /** `piece` ends with a line end. */
  read(piece: string, isLast: boolean): Table {
    let text = this.unfinished + piece.replaceAll('\r\n', '\n').replaceAll('\r', '\n');
    if (this.dialect === undefined) {
      text = text.replace(/^\uFEFF/, '');
      this.dialect = detectDialect(text, this.name);
      text = withoutLines(text, this.dialect.headerLine);
      this.nextLine = this.dialect.headerLine + 1;
    }
    const { records, nextLine } = splitRecords(text, this.dialect.delimiter, this.nextLine);
    const mayContinue = !isLast && this.unfinished.length < MAX_ROW_MB * 2 ** 20;
    const open = mayContinue && records.at(-1)?.badQuote === 'open' ? records.pop() : undefined;
    this.unfinished = open ? withoutLines(text, open.line - this.nextLine) : '';
    this.nextLine = open?.line ?? nextLine;
    for (const record of records) checkRecord(record, this.dialect);
    this.rows += records.length;
    if (isLast && this.rows === 0) {
      throw new InputError(`${this.name} has a header but no rows. Add one row per line below the header.`);
    }
    return new Table(this.dialect, blockOf(records, this.dialect), this.levels);
  }
}

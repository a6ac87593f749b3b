import { resolve } from 'node:path';
import { readText } from '@csweep/base/system';
import { acceptsOf, CASE, type LoadedStudy, type Point, type Value } from '@csweep/sweep';

const REMARKS = /^((comment|note|remark)s?|description)$/i;

/** The ways to read a cell that is no number, the likeliest first. Spreadsheets write TRUE, and have no cell for a list. */
function readingsOf(text: string): Value[] {
  if (/^(true|false)$/i.test(text)) return [text.toLowerCase() === 'true', text];
  const list = /^\[(.*)\]$/.exec(text)?.[1].split(',');
  const numbers = list?.map((item) => (item.trim() === '' ? Number.NaN : Number(item)));
  // The outer list is an axis of one value.
  return numbers?.every(Number.isFinite) ? [[numbers], text] : [text, text.toLowerCase()];
}

/** The first reading that the parameter takes, or null to leave it out. R writes NA where a spreadsheet leaves a cell empty. */
function valueOfCell(cell: number | string | null, text: string, accepts: (value: Value) => boolean): Value {
  if (cell === null) return null;
  const readings = typeof cell === 'number' ? [cell, text] : readingsOf(text);
  const taken = readings.find((reading) => accepts(Array.isArray(reading) ? reading[0] : reading));
  return taken ?? (text === 'NA' ? null : readings[0]);
}

/** Letter case matters only where it tells two parameters apart, such as n and N. */
function nameOf(column: string, known: string[]): string {
  if (known.includes(column)) return column;
  return known.find((name) => name.toLowerCase() === column.toLowerCase()) ?? column;
}

/** Reads a table with a column for each parameter and a case in each row. */
export async function casesInFile(path: string, folder: string, study: LoadedStudy): Promise<Point[]> {
  const { parseTable } = await import('@csweep/table');
  const table = parseTable(readText(resolve(folder, path)), path);
  const known = [CASE, ...study.shape.params.map(({ name }) => name)];
  const acceptsFor = acceptsOf(study.study);
  const isRead = (column: string): boolean => known.includes(nameOf(column, known)) || !REMARKS.test(column);
  const columns = table.columns.filter(isRead).map((column) => {
    const name = nameOf(column, known);
    const [texts, accepts] = [table.texts(column), acceptsFor(name)];
    const values =
      name === CASE
        ? texts.map((text) => text || null)
        : table.values(column).map((cell, row) => valueOfCell(cell, texts[row], accepts));
    return { name, values };
  });
  return Array.from({ length: table.rows }, (_, row) =>
    Object.fromEntries(columns.map(({ name, values }) => [name, values[row]])),
  );
}

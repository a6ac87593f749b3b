import type { Table } from './table';
import { TableReader } from './table-reader';

export type { Labels, Table } from './table';

/** Reads a whole CSV, TSV or semicolon-separated text. `name` is for messages. */
export function parseTable(text: string, name: string): Table {
  const reader = new TableReader(name);
  const table = reader.read(Buffer.from(`${text}\n`), false) as Table;
  reader.finish();
  return table;
}

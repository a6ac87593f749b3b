import { extname } from 'node:path';
import { FORMAT_BY_EXTENSION, FORMATS, type Format } from '@csweep/analysis/format/formats';
import type { RowSet } from '@csweep/analysis/rows';
import { InputError } from '@csweep/core/errors';
import { suggest } from '@csweep/core/suggest';
import { type Chunks, writeOutput } from './write-output';

export interface ExportOptions {
  /** By default what the extension of `output` says; `table` on standard output. */
  format?: Format;
  /** A file. By default, standard output. */
  output?: string;
}

const ENCODERS: Record<Format, () => Promise<(set: RowSet) => Chunks>> = {
  table: async () => (await import('@csweep/analysis/format/tables')).table,
  markdown: async () => (await import('@csweep/analysis/format/tables')).markdown,
  latex: async () => (await import('@csweep/analysis/format/tables')).latex,
  csv: async () => (await import('@csweep/analysis/format/csv')).csv,
  json: async () => (await import('@csweep/analysis/format/json')).json,
  ndjson: async () => (await import('@csweep/analysis/format/json')).ndjson,
  parquet: async () => (await import('@csweep/analysis/format/parquet')).parquet,
};

export function formatOf({ format, output = '' }: ExportOptions): Format {
  if (format !== undefined) {
    if (FORMATS.includes(format)) return format;
    throw new InputError(`unknown format "${format}". ${suggest(format, FORMATS)}`);
  }
  const extension = extname(output).toLowerCase();
  if (extension === '') return 'table';
  if (extension in FORMAT_BY_EXTENSION) return FORMAT_BY_EXTENSION[extension];
  const known = suggest(extension, Object.keys(FORMAT_BY_EXTENSION));
  throw new InputError(`the extension of ${output} names no format. Give --format, or change it. ${known}`);
}

/** Streams rows to a file or to standard output. */
export async function exportRows(set: RowSet, options: ExportOptions = {}): Promise<void> {
  const format = formatOf(options);
  if (format === 'parquet' && options.output === undefined && process.stdout.isTTY) {
    throw new InputError('Parquet is not for a terminal. Name a file, as in -o rows.parquet.');
  }
  const encode = await ENCODERS[format]();
  await writeOutput(encode(set), options.output);
}

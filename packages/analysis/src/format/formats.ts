export const FORMATS = ['table', 'csv', 'json', 'ndjson', 'parquet', 'markdown', 'latex'] as const;
export type Format = (typeof FORMATS)[number];

export const FORMAT_BY_EXTENSION: Record<string, Format> = {
  '.txt': 'table',
  '.csv': 'csv',
  '.json': 'json',
  '.ndjson': 'ndjson',
  '.jsonl': 'ndjson',
  '.parquet': 'parquet',
  '.md': 'markdown',
  '.tex': 'latex',
};

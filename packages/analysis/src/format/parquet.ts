import { ByteWriter, ParquetWriter, schemaFromColumnData } from 'hyparquet-writer';
import { asArrays, type ColumnType, type RowSet, textOf } from '../rows';

/** Values held at once; they make one row group. */
const GROUP_VALUES = 600_000;

const PARQUET_TYPES = { integer: 'INT64', number: 'DOUBLE', boolean: 'BOOLEAN', text: 'STRING' } as const;

const CONVERT: Record<ColumnType, (value: unknown) => unknown> = {
  integer: (value) => BigInt(value as number),
  number: Number,
  boolean: Boolean,
  text: textOf,
};

function typeOf(value: unknown): ColumnType {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return 'integer';
  if (typeof value === 'number') return 'number';
  return typeof value === 'boolean' ? 'boolean' : 'text';
}

/** The narrowest type that holds all of each column. A column that mixes numbers and words is text. */
function inferTypes(set: RowSet): ColumnType[] {
  const seen = set.columns.map(() => new Set<ColumnType>());
  for (const row of asArrays(set)) {
    for (let i = 0; i < seen.length; i++) if (row[i] != null) seen[i].add(typeOf(row[i]));
  }
  return seen.map((types) => {
    if (types.has('number')) types.delete('integer');
    return types.size > 1 ? 'text' : ([...types][0] ?? 'number');
  });
}

export function* parquet(given: RowSet): Generator<Uint8Array> {
  // A generator can be walked only once.
  const set = 'next' in given.rows && !given.types ? { ...given, rows: [...given.rows] } : given;
  const types = set.types?.() ?? inferTypes(set);
  const columnData = set.columns.map((name, i) => ({
    name,
    type: PARQUET_TYPES[types[i]],
    data: [] as unknown[],
  }));
  const bytes = new ByteWriter();
  const writer = new ParquetWriter({
    writer: bytes,
    schema: schemaFromColumnData({ columnData }),
    statistics: false,
  });
  const drain = (): Uint8Array => {
    const written = bytes.getBytes().slice();
    bytes.index = 0;
    return written;
  };
  const converters = types.map((type) => CONVERT[type]);
  const rowGroupSize = Math.ceil(GROUP_VALUES / types.length);
  const above: unknown[] = types.map(() => null);
  const converted = [...above];
  for (const row of asArrays(set)) {
    for (let i = 0; i < types.length; i++) {
      if (row[i] !== above[i]) converted[i] = row[i] == null ? null : converters[i](row[i]);
      above[i] = row[i];
      columnData[i].data.push(converted[i]);
    }
    if (columnData[0].data.length < rowGroupSize) continue;
    writer.write({ columnData, rowGroupSize });
    for (const column of columnData) column.data = [];
    yield drain();
  }
  writer.write({ columnData, rowGroupSize });
  writer.finish();
  yield drain();
}

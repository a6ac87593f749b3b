import type { RowSet } from '../rows';
import { joinedFields } from './lines';

function members(set: RowSet): Generator<string> {
  const keys = set.columns.map((name) => `${JSON.stringify(name)}:`);
  return joinedFields(
    set,
    (value, i) => keys[i] + (typeof value === 'bigint' ? value : JSON.stringify(value ?? null)),
  );
}

export function* ndjson(set: RowSet): Generator<string> {
  for (const line of members(set)) yield `{${line}}\n`;
}

export function* json(set: RowSet): Generator<string> {
  let before = '[\n';
  for (const line of members(set)) {
    yield `${before}{${line}}`;
    before = ',\n';
  }
  yield before === '[\n' ? '[]\n' : '\n]\n';
}

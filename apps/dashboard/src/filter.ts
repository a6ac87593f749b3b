import type { Value } from '@csweep/sweep';

/** Values are named by their JSON. One that is not listed under `except` is shown, also if it appears later. */
export type Filter = { column: string } & (
  | { except: string[] }
  | { only: string }
  | { from: string; to: string }
);

export const nameOf = (value: Value): string => JSON.stringify(value);

/** Those of a column's values that a filter keeps. */
export function keptValues(values: Value[], filter: Filter | undefined): Value[] {
  if (!filter) return values;
  if ('only' in filter) return values.filter((value) => nameOf(value) === filter.only);
  if ('except' in filter) return values.filter((value) => !filter.except.includes(nameOf(value)));
  const [from, to] = [filter.from, filter.to].map((end) =>
    values.findIndex((value) => nameOf(value) === end),
  );
  return values.slice(Math.max(0, from), to < 0 ? undefined : to + 1);
}

// Which columns `query --pivot` reads, and which of them describe a row.
import { InputError } from '@csweep/base';
import { withCasesApart } from './cases';
import { inMemory } from './cell-source';
import { axesOf, axisBehind, checkName, type Outline, parametersOf } from './outline';
import { pivot } from './pivot';
import { asArrays, type RowSet, toRow, withEnds } from './rows';

export interface Pivoting {
  across: string;
  by?: string[];
  over?: string;
  limit?: number;
  /** Whether the user chose the columns. */
  isPicked: boolean;
  /** The columns that are expressions, with those that each reads. */
  computed: { name: string; reads: string[] }[];
}

/** The columns to read for a pivot: by default the axes, and each metric with its interval. */
export function pivotColumns(
  sweep: Outline,
  { across, by, over, isPicked }: Pivoting,
  picked: string[],
): string[] {
  checkName('--pivot', across, by ?? parametersOf(sweep), by ? 'a column of --group-by' : 'a parameter');
  if (across === over) throw new InputError(`${across} is both --pivot and --over. Change one.`);
  const keys = by ?? withCasesApart(sweep, axesOf(sweep, over), [across]);
  const estimates = sweep.study.metrics.flatMap(({ name }) => withEnds(name));
  return [...new Set([...(isPicked ? picked : [...keys, ...estimates]), across])];
}

export function pivoted(sweep: Outline, set: RowSet, pivoting: Pivoting): RowSet & { rows: unknown[][] } {
  const { across, by, isPicked, computed, limit } = pivoting;
  const rows = [...asArrays(set)].map((values) => toRow(set.columns, values));
  // What describes a row: the keys of its group, or else the parameters.
  const known = [...(by ?? []), ...parametersOf(sweep)];
  const derived = computed.filter(
    ({ reads }) => reads.length > 0 && reads.every((name) => known.includes(name)),
  );
  let keys = set.columns.filter(
    (name) => name !== across && (known.includes(name) || derived.some((column) => column.name === name)),
  );
  let { columns } = set;
  if (!isPicked && !by && !withCasesApart(sweep, axesOf(sweep), [across]).includes(across)) {
    // A derived parameter takes the place of its axis.
    const behind = axisBehind(inMemory(rows), across, keys);
    [keys, columns] = [keys, columns].map((names) => names.filter((name) => name !== behind));
  }
  const table = pivot({ ...set, columns, rows }, across, keys);
  return { ...table, rows: [...asArrays({ ...table, rows: table.rows.slice(0, limit) })] };
}

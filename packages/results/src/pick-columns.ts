import { checkName, type Names, withEnds } from '@csweep/analysis';
import {
  type ComputedColumn,
  type Database,
  namesOf,
  type Relation,
  type SweepRecord,
  splitList,
  withComputed,
} from '@csweep/store';

export interface Picked {
  /** With the computed columns added. */
  relation: Relation;
  /** One for each that was written. */
  names: string[];
  computed: ComputedColumn[];
}

export function listOf(written: Names | undefined): string[] {
  if (!written?.length) return [];
  return typeof written === 'string' ? splitList(written) : [...written];
}

export const isBareName = (written: string): boolean => /^([\p{L}_][\p{L}\w]*)?$/u.test(written);

/** Reads a list of columns, of which some may be expressions. `option` is the flag that gave it. */
export function pickColumns(
  db: Database,
  sweep: SweepRecord,
  from: Relation,
  option: string,
  written: readonly string[],
): Picked {
  const metrics = sweep.study.metrics.map(({ name }) => name);
  const picked: Picked = { relation: from, names: [], computed: [] };
  for (const item of new Set(written)) {
    if (isBareName(item)) {
      picked.names.push(checkName(option, item, namesOf(picked.relation), 'a column'));
      continue;
    }
    const [relation, column] = withComputed(db, picked.relation, item, option, metrics);
    picked.relation = relation;
    picked.names.push(column.name);
    picked.computed.push(column);
  }
  return picked;
}

/** The names, with the ends of each computed interval after its estimate. */
export function withComputedEnds({ names, computed }: Picked): string[] {
  const hasEnds = (name: string): boolean =>
    computed.some((column) => column.name === name && column.hasInterval);
  return [...new Set(names.flatMap((name) => (hasEnds(name) ? withEnds(name) : name)))];
}

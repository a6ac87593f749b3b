import { InputError } from '@csweep/base';
import { kindOf } from '@csweep/sweep';
import { estimateIn, isOnlyUpperLimit } from '../interval';
import { exactBeside, metricOf, type Outline } from '../outline';
import { extent, isNumber, type Row, sum } from '../rows';

/** A row's value of one column, as it is drawn. A rate with no events has a `limit` and no `y`. */
export interface Mark {
  y: number | null;
  /** Left out if the column has no interval, and null for an unknown end. */
  lo?: number | null;
  hi?: number | null;
  limit?: number;
}

export function hasInterval(sweep: Outline, row: Row, column: string): boolean {
  const isComputed = sweep.computed?.includes(column) && `${column}_lo` in row;
  return isComputed || metricOf(sweep, column) !== undefined;
}

export function markOf(sweep: Outline, row: Row, column: string): Mark {
  const estimate = estimateIn(row, column);
  if (!estimate || !hasInterval(sweep, row, column)) return { y: estimate?.value ?? null };
  const { value, lo, hi } = estimate;
  const metric = metricOf(sweep, column);
  const isLimit = metric && kindOf(metric).scale === 'log' && isOnlyUpperLimit(estimate);
  return isLimit ? { y: null, limit: Number(hi) } : { y: value, lo, hi };
}

/** A 0 without an upper end says nothing, and must not force a linear scale. */
export function heightsOf(marks: readonly Mark[]): number[] {
  return marks.map(({ y, hi, limit }) => (y === 0 && hi === null ? null : (y ?? limit))).filter(isNumber);
}

export function noNumber(columns: readonly string[]): InputError {
  return new InputError(
    `no selected cell has a number for ${columns.join(' or ')} yet. See \`csweep status\`.`,
  );
}

/** Whether `heights` of a column go on a log scale: as `asked`, or if they span decades. */
export function isLogScale(sweep: Outline, column: string, heights: number[], asked?: string): boolean {
  const [least, most] = extent(heights);
  if (asked === 'log' && least <= 0) {
    throw new InputError(
      `${column} reaches ${least}, which a log scale cannot show. Filter it with --where.`,
    );
  }
  if (asked !== undefined || heights.length === 0) return asked === 'log';
  const declared = sweep.study.scales[column];
  if (declared === 'linear' || least <= 0) return false;
  if (declared === 'log') return most / least >= 10;
  // A power that climbs from 0.01 to 1 reads best on a linear scale; a log scale is for values that crowd at 0.
  const metric = metricOf(sweep, column);
  const mayBeRare = !metric || kindOf(metric).scale === 'log';
  return (
    (mayBeRare && most / least >= 1000) ||
    (most / least >= 30 && heights.filter((y) => y < most / 10).length >= heights.length / 2)
  );
}

/** Of the exact values that go with a metric, all if they are few, else the nearest from below and from above. */
export function nearestBounds(sweep: Outline, rows: readonly Row[], metric: string): string[] {
  const gapsOf = (name: string): number[] =>
    rows.flatMap(({ [name]: bound, [metric]: value }) =>
      isNumber(bound) && isNumber(value) && value !== 0
        ? (bound - value) / (Math.abs(bound) + Math.abs(value))
        : [],
    );
  const names = exactBeside(sweep, metric).filter((name) => rows.some((row) => isNumber(row[name])));
  if (names.length <= 2) return names;
  const bounds = names.map((name) => ({ name, gaps: gapsOf(name) })).filter(({ gaps }) => gaps.length > 0);
  // Where a bound is missing it counts as far away, so that one which covers every series wins.
  const distance = (gaps: number[]): number => sum(gaps.map(Math.abs)) + rows.length - gaps.length;
  bounds.sort((a, b) => distance(a.gaps) - distance(b.gaps));
  return [-1, 1].flatMap((side) => bounds.find(({ gaps }) => side * sum(gaps) > 0)?.name ?? []);
}

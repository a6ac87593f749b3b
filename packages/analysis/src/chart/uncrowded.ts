import { axesOf, type Outline } from '../outline';
import { distinctValues, groupRows, identityOf, type Row, textOf } from '../rows';
import { assignChannels, leftoverAxes, namedChannels } from './channels';
import type { ChartOptions } from './options';

/** The most curves, or heat maps, that axes without a place may multiply a chart by. */
const MOST_EXTRA = { curves: 36, heatMaps: 6 };
const MOST_VALUES = 12;
/** More than these take over a second to draw, and overlap. */
const MOST_DRAWN = { curves: 10_000, heatMaps: 20_000 };

function plotDraws(sweep: Outline, rows: Row[], options: ChartOptions): boolean {
  try {
    assignChannels(sweep, rows, options);
    return true;
  } catch {
    return false;
  }
}

/**
 * The rows to draw. Where `plot` would refuse a crowded chart, or the browser would be slow, the page holds the
 * largest unplaced axes at their first value, and thins out points too dense to see. The remarks say so.
 */
export function uncrowded(
  sweep: Outline,
  all: Row[],
  options: ChartOptions,
): { rows: Row[]; remarks: string[] } {
  const { x = '', across, series, facet } = namedChannels(sweep, options);
  const positions = across ? [x, across] : [x];
  const kind = across ? 'heatMaps' : 'curves';
  if (all.length <= MOST_DRAWN[kind] && plotDraws(sweep, all, options)) return { rows: all, remarks: [] };
  const left = leftoverAxes(all, axesOf(sweep, options.over), positions, [...series, ...facet]);
  const remarks: string[] = [];
  let rows = all;
  while (left.length > 0) {
    const groups = groupRows(rows, left.slice(-1));
    if (groups.length <= MOST_VALUES && groupRows(rows, left).length <= MOST_EXTRA[kind]) break;
    const axis = String(left.pop());
    [rows] = groups;
    remarks.push(
      `${axis} is held at ${textOf(rows[0][axis])}; filter it, give it a place or average over it.`,
    );
  }
  const every = Math.ceil((rows.length / MOST_DRAWN[kind]) ** (1 / positions.length));
  for (const column of every > 1 ? positions : []) {
    const kept = new Set(
      distinctValues(rows, column)
        .filter((_, i) => i % every === 0)
        .map(identityOf),
    );
    rows = rows.filter((row) => kept.has(identityOf(row[column])));
    remarks.push(`One in ${every} values of ${column} is drawn; filter to see them all.`);
  }
  return { rows, remarks };
}

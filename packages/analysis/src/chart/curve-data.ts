import { groupRows, isNumber, type Row } from '../rows';
import { type ChartInput, isRamp, isScatter } from './channels';
import { hasInterval, type Mark, markOf } from './marks';
import { legendOf, levelsOf } from './words';

export interface Datum extends Mark {
  x: number | string | null;
  /** In a scatter. */
  x_lo?: number | null;
  x_hi?: number | null;
  /** 0, beside a `limit`. */
  value?: number;
  series: number | string;
  column: string;
  /** The column in words. */
  label: string;
  /** A `shared` bound does not depend on the series, and so belongs to none of their colours. */
  role: 'estimate' | 'bound' | 'shared';
  panel: string;
  panel_order: number;
  /** It has no neighbour to draw a line or a band to. */
  alone?: boolean;
  /** It has no neighbour with a whole interval, so it gets a bar. */
  barred?: boolean;
}

/** The measures to draw as solid lines: not exact values, nor formulas in them, unless there is nothing else. */
export function solidColumns({ sweep, rows: [row], channels }: ChartInput): string[] {
  const isExact = (name: string): boolean =>
    sweep.study.exact.some((exact) => exact.name === name) ||
    (sweep.computed?.includes(name) === true && !hasInterval(sweep, row, name));
  const estimated = channels.measures.filter((name) => !isExact(name));
  return estimated.length > 0 ? estimated : channels.measures.slice(0, 1);
}

function rolesOf(input: ChartInput): Datum['role'][] {
  const { rows, channels } = input;
  const { x, facet, measures } = channels;
  const solid = solidColumns(input);
  const places = solid.length < measures.length ? groupRows(rows, [x, ...facet]) : [];
  const isShared = (name: string): boolean =>
    places.some((place) => place.length > 1) &&
    places.every((place) => place.every((row) => row[name] === place[0][name]));
  return measures.map((name) => (solid.includes(name) ? 'estimate' : isShared(name) ? 'shared' : 'bound'));
}

/** Gives the function that places a row horizontally. */
function placer({ sweep, rows, channels }: ChartInput): (row: Row) => Pick<Datum, 'x' | 'x_lo' | 'x_hi'> {
  const { x } = channels;
  if (isScatter(sweep, channels)) {
    return (row) => {
      const { y, lo, hi } = markOf(sweep, row, x);
      return { x: y, x_lo: lo, x_hi: hi };
    };
  }
  if (rows.every((row) => isNumber(row[x]))) return (row) => ({ x: Number(row[x]) });
  const { labels, indexOf } = levelsOf(rows, [x]);
  return (row) => ({ x: labels[indexOf(row)] });
}

const isWhole = (mark?: Mark): boolean => isNumber(mark?.lo) && isNumber(mark?.hi);

/** The points of each curve. */
export function curveData(input: ChartInput): Datum[][] {
  const { sweep, rows, channels, page } = input;
  const { allRows = rows } = page;
  const { x, series, facet, measures } = channels;
  const isNumeric = rows.every((row) => isNumber(row[x]));
  const [names, panels] = [levelsOf(allRows, series), levelsOf(rows, facet, sweep)];
  const [labels, roles] = [legendOf(sweep, measures), rolesOf(input)];
  const place = placer(input);
  const isRamped = isRamp(allRows, series);
  return groupRows(rows, [...facet, ...series]).flatMap((curve) => {
    if (isNumeric) curve.sort((a, b) => Number(a[x]) - Number(b[x]));
    const order = panels.indexOf(curve[0]);
    const name = isRamped ? Number(curve[0][series[0]]) : names.labels[names.indexOf(curve[0])];
    return measures.map((column, m) => {
      const marks = curve.map((row) => markOf(sweep, row, column));
      return marks.map((mark, i) => ({
        ...place(curve[i]),
        ...mark,
        ...(mark.limit !== undefined && { value: 0 }),
        series: name,
        column,
        label: labels[m],
        role: roles[m],
        panel: panels.labels[order],
        panel_order: order,
        ...(marks[i - 1]?.y == null && marks[i + 1]?.y == null && { alone: true }),
        ...(mark.lo !== undefined &&
          !(isWhole(mark) && (isWhole(marks[i - 1]) || isWhole(marks[i + 1]))) && { barred: true }),
      }));
    });
  });
}

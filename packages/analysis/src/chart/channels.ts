import { InputError } from '@csweep/base';
import { metricColumns, optionalColumns } from '@csweep/sweep';
import { withCasesApart } from '../cases';
import { inMemory } from '../cell-source';
import {
  axesOf,
  axisBehind,
  checkName,
  checkNames,
  measuresOf,
  type Names,
  type Outline,
  parametersOf,
} from '../outline';
import { distinctValues, groupRows, isNumber, type Row } from '../rows';
import { summaryColumns } from '../summary';
import { SWEEP } from './join-sweeps';
import type { ChartOptions, Page } from './options';

const MOST_PANELS = 48;
/** More than these cannot be told apart by colour and shape; numbers then get a colour ramp. */
export const MOST_NAMED_SERIES = 24;
const MOST_RAMP_SERIES = 400;
/** The most series that a leftover axis makes while it could be panels instead. */
const COMFORTABLE_SERIES = 8;
const SEED = /(^|_)seed$/;

/** Which column goes where. Every axis that varies is in one of them. */
export interface Channels {
  /** A parameter, or a column of results for a scatter. */
  x: string;
  /** The second parameter of a heat map. */
  across?: string;
  /** Empty when left to the default. */
  measures: string[];
  series: string[];
  facet: string[];
  /** Says where the axes went that the options left out. */
  remarks: string[];
}

/** What a chart is drawn from, once its channels are assigned. */
export interface ChartInput {
  sweep: Outline;
  rows: readonly Row[];
  channels: Channels;
  options: ChartOptions;
  page: Page;
}

/** Besides metrics and exact values, a chart can show what the cells cost. */
export function plottable(sweep: Outline, over?: string): string[] {
  return [...measuresOf(sweep), 'trials', ...(over === undefined ? ['seconds'] : [])];
}

/** Those, and every other column of results that holds numbers. */
function numericColumns(sweep: Outline, over?: string): string[] {
  const { study, computed = [] } = sweep;
  const own = over === undefined ? study.metrics.flatMap(metricColumns) : summaryColumns(sweep, false);
  const optional = optionalColumns(study, parametersOf(sweep)).keys();
  return [...new Set([...plottable(sweep, over), ...own, ...optional, ...computed])];
}

/** The options' names, checked against the sweep. */
export function namedChannels(
  sweep: Outline,
  options: ChartOptions,
): Omit<Channels, 'x' | 'remarks'> & { x?: string } {
  const parameters = parametersOf(sweep).filter((name) => name !== options.over);
  const measures = numericColumns(sweep, options.over);
  const list = (option: string, names: Names | undefined, allowed: string[], what: string): string[] =>
    names?.length ? checkNames(option, names, allowed, what) : [];
  const what = options.over === undefined ? 'a parameter' : 'a parameter that is left after --over';
  const x =
    options.x === undefined
      ? undefined
      : checkName('--x', options.x, [...parameters, ...measures], `${what} or a column to draw`);
  const y = list('--y', options.y, [...measures, ...parameters], 'a column to draw');
  const [series, facet] = (['series', 'facet'] as const).map((key) =>
    list(`--${key}`, options[key], parameters, what),
  );
  const across = y.find((name) => parameters.includes(name));
  const used = [x, across, ...series, ...facet].filter((name) => name !== undefined);
  const twice = used.find((name, i) => used.indexOf(name) < i);
  if (twice)
    throw new InputError(`${twice} is given twice among --x, --y, --series and --facet. Remove one.`);
  if (across === undefined) {
    if (options.color === undefined) return { x, measures: y, series, facet };
    throw new InputError(
      '--color is for a heat map, whose --y is a parameter. To colour curves, use --series.',
    );
  }
  if (y.length > 1 || series.length > 0) {
    throw new InputError(
      `--y ${across} makes a heat map, which takes no other --y and no --series. Use --color or --facet.`,
    );
  }
  if (x !== undefined && !parameters.includes(x))
    throw new InputError(`--y ${across} makes a heat map, whose --x must be a parameter too.`);
  const color = checkName('--color', options.color ?? measures[0], measures, 'a column to draw');
  return { x, across, measures: [color], series, facet };
}

/** The numeric axis with most values, else any axis with most. Seeds are a last resort. */
export function likeliestX(rows: readonly Row[], axes: readonly string[]): string | undefined {
  const merit = (axis: string): number => {
    const values = distinctValues(rows, axis);
    if (values.length < 2) return 0;
    if (axis === SWEEP) return 0.25;
    if (SEED.test(axis)) return 0.5;
    return values.every(isNumber) ? values.length : 1 - 1 / (values.length + 1);
  };
  const merits = axes.map(merit);
  return axes[merits.lastIndexOf(Math.max(...merits))];
}

/** The axes that still vary once the positions, series and panels are accounted for; those with fewest values first. */
export function leftoverAxes(
  rows: readonly Row[],
  axes: readonly string[],
  positions: readonly string[],
  labels: readonly string[],
): string[] {
  const taken = [...labels, ...positions];
  for (const column of positions) taken.push(axisBehind(inMemory(rows), column, axes, taken) ?? column);
  const counts = new Map(axes.map((axis) => [axis, distinctValues(rows, axis).length]));
  const left: string[] = [];
  for (const axis of axes.toSorted((a, b) => Number(counts.get(a)) - Number(counts.get(b)))) {
    if (taken.includes(axis) || counts.get(axis) === 1) continue;
    const groups = groupRows(rows, [...labels, ...left]);
    if (groups.some((group) => distinctValues(group, axis).length > 1)) left.push(axis);
  }
  return left;
}

export function isRamp(rows: readonly Row[], series: readonly string[]): boolean {
  const values = series.length === 1 ? distinctValues(rows, series[0]) : [];
  return values.length > COMFORTABLE_SERIES && values.every(isNumber);
}

function checkCount(rows: readonly Row[], names: string[], most: number, what: string): void {
  const count = groupRows(rows, names).length;
  if (count <= most) return;
  throw new InputError(
    `${names.join(' and ')} would make ${count} ${what}; a chart holds ${most}. ` +
      'Fix an axis with --where, or average over it with --over.',
  );
}

export function isScatter(sweep: Outline, { x }: Pick<Channels, 'x'>): boolean {
  return !parametersOf(sweep).includes(x);
}

/** The leftover axis that best makes series, if one does. Those in `series` leave room for fewer values. */
function likeliestSeries(
  rows: readonly Row[],
  left: string[],
  series: string[],
  isOptional: boolean,
): string | undefined {
  const fits = (axis: string): boolean =>
    !SEED.test(axis) && groupRows(rows, [...series, axis]).length <= COMFORTABLE_SERIES;
  if (isOptional) return left.find(fits);
  const largest = left[left.length - 1];
  const tooManyPanels = groupRows(rows, [largest]).length > MOST_PANELS / 4;
  return tooManyPanels ? largest : (left.findLast(fits) ?? largest);
}

/** The parameters that still have a value in each of these rows. One that is derived from the axis `over` has none. */
export function parametersLeft(sweep: Outline, rows: readonly Row[], over?: string): string[] {
  const isLost = ({ name, role }: Outline['columns'][number]): boolean =>
    over !== undefined && (name === over || (role === 'derived' && rows.every((row) => row[name] === null)));
  return sweep.columns.filter((column) => !isLost(column)).map(({ name }) => name);
}

function placeChannels(sweep: Outline, rows: readonly Row[], options: ChartOptions): Channels {
  const named = namedChannels(sweep, options);
  const { across, series, facet } = named;
  const used = [named.x, across, ...series, ...facet];
  const axes = withCasesApart(sweep, axesOf(sweep, options.over), used);
  const free = axes.filter((axis) => !used.includes(axis));
  const mayAddSeries = series.length === 0 && across === undefined;
  // Several sweeps are told apart first, unless nothing else varies.
  if (free.includes(SWEEP) && (named.x !== undefined || likeliestX(rows, free) !== SWEEP))
    (across === undefined ? series : facet).unshift(...free.splice(free.indexOf(SWEEP), 1));
  const x = named.x ?? likeliestX(rows, free);
  if (x === undefined) throw new InputError('no axis is left for --x. Name a parameter with --x.');
  const areScattered = isScatter(sweep, { x });
  const positions = areScattered ? [] : across === undefined ? [x] : [x, across];
  const left = leftoverAxes(rows, axes, positions, [...series, ...facet]);
  const remarks: string[] = [];
  const chosen =
    mayAddSeries && left.length > 0 && likeliestSeries(rows, left, series, areScattered || series.length > 0);
  if (chosen) {
    series.push(...left.splice(left.indexOf(chosen), 1));
    remarks.push(`${chosen} varies too, so each of its values is a series.`);
  }
  // In a scatter, any other axis just gives more points.
  for (const axis of areScattered ? [] : left) {
    facet.push(axis);
    remarks.push(`${axis} varies too, so each of its values has its own panels.`);
  }
  return { ...named, x, remarks };
}

export function assignChannels(
  sweep: Outline,
  rows: readonly Row[],
  options: ChartOptions,
  allRows?: readonly Row[],
): Channels {
  const before = allRows && placeChannels(sweep, allRows, options);
  const channels = placeChannels(sweep, rows, {
    ...options,
    ...(before && { x: before.x, series: before.series }),
  });
  const { x, across, series, facet } = channels;
  const left = parametersLeft(sweep, rows, options.over);
  const lost = parametersOf(sweep).find(
    (name) => !left.includes(name) && [x, across, ...series, ...facet].includes(name),
  );
  if (lost)
    throw new InputError(
      `${lost} varies with ${options.over}, so a summary over that has no one value of it. Draw another parameter.`,
    );
  checkCount(rows, series, isRamp(rows, series) ? MOST_RAMP_SERIES : MOST_NAMED_SERIES, 'series');
  checkCount(rows, facet, MOST_PANELS, 'panels');
  return channels;
}

import { InputError } from '@csweep/base';
import { printable } from '../format/printable';
import { distinctValues, extent, isNumber } from '../rows';
import { spacingOf } from '../scale';
import type { ChartInput } from './channels';
import type { Spec } from './frame';
import { heightsOf, isLogScale, type Mark } from './marks';
import { axisRange, type Looks } from './options';
import { linearFormat, logTicks, niceLogDomain } from './ticks';
import { inertLabel, levelsOf, titleOf } from './words';

type Side = 'x' | 'y';

/** An encoding without its field. */
export interface Axis {
  encoding: Spec;
  isLog: boolean;
  /** Set if it is fixed beforehand. */
  domain?: [number, number];
}

/** An interval that reaches further than this many times its estimate runs out of the panel. */
const FARTHEST = { below: 5, above: 100 };

function axisTitle(
  { sweep, options }: ChartInput,
  columns: readonly string[],
  side: Side,
): string | string[] {
  const label = options[`${side}Label`];
  if (label !== undefined) return inertLabel(printable(label));
  // One line each.
  return columns.length === 1 ? titleOf(sweep, columns[0]) : columns.map((name) => titleOf(sweep, name));
}

/** The scale that was asked for, or that a range implies. */
function askedScale(looks: Looks, side: Side): 'linear' | 'log' | undefined {
  const [least, most] = axisRange(looks, side) ?? [1, 1];
  return looks[`${side}Scale`] ?? (least <= 0 ? 'linear' : most / least >= 1000 ? 'log' : undefined);
}

/** For a parameter that takes words. */
function wordAxis(input: ChartInput, column: string, side: Side): Axis {
  if (input.options[`${side}Range`] !== undefined)
    throw new InputError(`--${side}-range needs numbers, but ${column} takes words. Pick them with --where.`);
  const { labels } = levelsOf(input.rows, [column]);
  const axis = { labelAngle: side === 'x' && labels.join('  ').length > 40 ? -35 : 0 };
  const scale = { type: 'band', domain: labels, reverse: side === 'y' };
  return {
    encoding: { type: 'nominal', title: axisTitle(input, [column], side), scale, axis },
    isLog: false,
  };
}

/** For a parameter. `edgesOf` gives the ends of a heat map's tiles, which then fill the panel. */
export function parameterAxis(
  input: ChartInput,
  column: string,
  side: Side,
  edgesOf?: (isLog: boolean) => [number, number],
): Axis {
  const { sweep, rows, options } = input;
  const all = distinctValues(rows, column);
  if (!all.every(isNumber)) return wordAxis(input, column, side);
  const range = axisRange(options, side);
  const asked = askedScale(options, side);
  const isLog =
    asked === undefined ? spacingOf(sweep, column, all) === 'log' : isLogScale(sweep, column, all, asked);
  const domain = range ?? edgesOf?.(isLog);
  const values = range ? [] : all;
  const areWhole = all.every(Number.isInteger);
  const linearAxis =
    areWhole && !range && all.length <= 8
      ? { values }
      : { tickCount: 7, tickMinStep: areWhole ? 1 : undefined };
  const encoding = {
    type: 'quantitative',
    title: axisTitle(input, [column], side),
    scale: {
      type: isLog ? 'log' : 'linear',
      nice: false,
      ...(domain ? { domain } : { padding: 10 }),
      ...(!isLog && { zero: false }),
    },
    axis: {
      ...(isLog ? logTicks(domain ?? extent(all), values) : linearAxis),
      labelOverlap: 'parity',
      labelSeparation: 4,
    },
  };
  return { encoding, isLog, domain };
}

/** The estimates set the range. A bound may stretch it by a decade; a looser one runs out of the panel. */
function logDomain(leading: readonly Mark[], all: readonly Mark[]): [number, number] {
  const ends = leading.flatMap(({ y, lo, hi }) =>
    y === null ? [] : [Math.max(lo ?? y, y / FARTHEST.below), Math.min(hi ?? y, y * FARTHEST.above)],
  );
  const limits = leading.map(({ limit }) => Number(limit) / 1.3);
  const positive = (values: number[]): number[] => values.filter((value) => value > 0);
  const [least, most] = extent(positive([...heightsOf(leading), ...ends, ...limits]));
  const near = positive(heightsOf(all)).filter((y) => y >= least / 10 && y <= most * 10);
  return niceLogDomain(extent([least, most, ...near]));
}

/** For results. The `leading` marks of `columns` choose the scale, on which `all` are drawn. */
export function measureAxis(
  input: ChartInput,
  columns: string[],
  [leading, all]: Mark[][],
  side: Side,
): Axis {
  const { sweep, options } = input;
  const range = axisRange(options, side);
  // What lies outside a range has no say in the scale.
  const heights = heightsOf(leading).filter((height) => !range || (height >= range[0] && height <= range[1]));
  const asked = askedScale(options, side);
  const isLog = (heights.length > 0 || range !== undefined) && isLogScale(sweep, columns[0], heights, asked);
  const domain = range ?? (isLog ? logDomain(leading, all) : undefined);
  const encoding = {
    type: 'quantitative',
    title: axisTitle(input, columns, side),
    scale: {
      ...(isLog ? { type: 'log' } : { zero: false }),
      domain,
      nice: false,
      padding: range ? 0 : isLog ? 6 : 10,
    },
    axis: (isLog && domain && logTicks(domain)) || { tickCount: 6, format: linearFormat(range ?? heights) },
  };
  return { encoding, isLog, domain };
}

import { InputError } from '@csweep/base';
import { significant } from '../format/digits';
import { extent, groupRows, isNumber, orderedValues, type Row } from '../rows';
import { valueAtShare } from '../scale';
import { parameterAxis } from './axes';
import type { ChartInput } from './channels';
import { contourOf } from './contour';
import type { Drawing, Spec } from './frame';
import { heightsOf, isLogScale, markOf, noNumber } from './marks';
import { tooltipOf } from './styles';
import { linearFormat, logTicks } from './ticks';
import { levelsOf, titleOf } from './words';

/** One side of the map. Words get equal tiles. A number's tile reaches half-way to its neighbours. */
interface MapAxis {
  /** Sorted; none for words. */
  numbers?: number[];
  scale: 'linear' | 'log';
  count: number;
  indexOf(row: Row): number;
  /** A tile's place: `x`, and for numbers `x_from` and `x_to`. */
  fields(row: Row): Row;
  tile: Spec;
  at(field: string): Spec;
}

function edgesOf(numbers: number[], isLog: boolean): number[] {
  const scale = isLog ? 'log' : 'linear';
  const last = numbers.length - 1;
  if (last === 0) return isLog ? [numbers[0] / 2, numbers[0] * 2] : [numbers[0] - 0.5, numbers[0] + 0.5];
  return [
    valueAtShare(scale, numbers[0], numbers[1], -0.5),
    ...numbers.slice(1).map((next, i) => valueAtShare(scale, numbers[i], next, 0.5)),
    valueAtShare(scale, numbers[last - 1], numbers[last], 1.5),
  ];
}

function mapAxis(input: ChartInput, column: string, side: 'x' | 'y'): MapAxis {
  const { rows } = input;
  const values = orderedValues(rows, column);
  const numbers = values.every(isNumber) ? values : undefined;
  // `yScale` is that of the colours.
  const options = { ...input.options, yScale: undefined };
  const { encoding, isLog } = parameterAxis({ ...input, options }, column, side, (log) =>
    extent(edgesOf(numbers ?? [], log)),
  );
  const at = (field: string): Spec => ({
    field,
    ...encoding,
    axis: { ...(encoding.axis as Spec), grid: false },
  });
  const { labels, indexOf } = levelsOf(rows, [column]);
  const common = { scale: isLog ? 'log' : 'linear', count: labels.length, indexOf, at } as const;
  if (!numbers)
    return { ...common, fields: (row) => ({ [side]: labels[indexOf(row)] }), tile: { [side]: at(side) } };
  const edges = edgesOf(numbers, isLog);
  return {
    ...common,
    numbers,
    fields: (row) => ({
      [side]: row[column],
      [`${side}_from`]: edges[indexOf(row)],
      [`${side}_to`]: edges[indexOf(row) + 1],
    }),
    tile: { [side]: at(`${side}_from`), [`${side}2`]: { field: `${side}_to` } },
  };
}

/** The contour's pieces in one panel. A tile with no events counts at its upper limit, if that is under the target. */
function contourData(
  rows: Row[],
  [x, y]: MapAxis[],
  heightOf: (row: Row) => number | undefined,
  isLog: boolean,
  target: number,
): Row[] {
  if (!x.numbers || !y.numbers)
    throw new InputError('--target draws a contour, which needs numbers on both axes.');
  const heights = x.numbers.map((): (number | undefined)[] => []);
  for (const row of rows) heights[x.indexOf(row)][y.indexOf(row)] = heightOf(row);
  const scales = { x: x.scale, y: y.scale, height: isLog ? 'log' : 'linear' } as const;
  return contourOf({ xs: x.numbers, ys: y.numbers, heights, scales }, target).map(([from, to]) => ({
    contour: target,
    x: from[0],
    y: from[1],
    x_end: to[0],
    y_end: to[1],
  }));
}

export function drawHeatMap(input: ChartInput): Drawing {
  const { sweep, rows, channels, options } = input;
  const { across = channels.x, facet } = channels;
  const [column] = channels.measures;
  const { target } = options;
  const marks = rows.map((row) => markOf(sweep, row, column));
  const seen = heightsOf(marks.filter(({ limit }) => limit === undefined));
  const heights = seen.length > 0 ? seen : heightsOf(marks);
  if (heights.length === 0) throw noNumber([column]);
  const isLog = isLogScale(sweep, column, heights, options.yScale);
  const hasLimits = marks.some(({ limit }) => limit !== undefined);
  // No events is the least that a tile can show, however high its upper limit.
  const domain = extent(isLog || !hasLimits ? heights : [0, ...heights]);
  const [x, y] = [mapAxis(input, channels.x, 'x'), mapAxis(input, across, 'y')];
  const panels = levelsOf(rows, facet, sweep);
  const panelOf = (row: Row): Row => ({
    panel: panels.labels[panels.indexOf(row)],
    panel_order: panels.indexOf(row),
  });
  const values: object[] = rows.map((row, i) => {
    const { y: estimate, lo, hi, limit } = marks[i];
    const value = limit === undefined ? estimate : 0;
    const shade = value === null ? null : Math.max(value, domain[0]);
    return { ...x.fields(row), ...y.fields(row), value, shade, lo, hi, limit, ...panelOf(row) };
  });
  const color = {
    field: 'shade',
    type: 'quantitative',
    title: titleOf(sweep, column),
    scale: { type: isLog ? 'log' : 'linear', scheme: 'viridis', domain, nice: false },
    legend: {
      ...((isLog && logTicks(domain)) || { format: linearFormat(domain) }),
      type: 'gradient',
      orient: 'right',
      direction: 'vertical',
      titleOrient: 'right',
      titleFontWeight: 'normal',
      gradientLength: Math.min(160, options.height ?? 0.8 * (options.width ?? Infinity)),
    },
  };
  const tooltip = tooltipOf({ x: channels.x, y: across }, 'value');
  const layerOf = (field: string, mark: Spec, encoding: Spec): Spec => ({
    transform: [{ filter: `isValid(datum.${field})` }],
    mark: { ...mark, clip: true },
    encoding,
  });
  // A stroke of the tile's own colour closes the hairlines that smoothing leaves between tiles.
  const tile = { type: 'rect', strokeWidth: 1, stroke: { expr: "scale('color', datum.shade)" } };
  const layer = [layerOf('shade', tile, { ...x.tile, ...y.tile, color, tooltip })];
  const key: string[] = [];
  const centre = { x: x.at('x'), y: y.at('y') };
  if (hasLimits) {
    const size = Math.min(40, Math.max(5, (150 / Math.max(x.count, y.count)) ** 2));
    const triangle = {
      type: 'point',
      shape: 'triangle-down',
      stroke: 'white',
      strokeWidth: Math.min(1, size / 10),
      size,
      opacity: 1,
    };
    layer.push(layerOf('limit', triangle, { ...centre, tooltip }));
    key.push('Tiles with a triangle saw no events, and have the lowest colour.');
  }
  if (target === undefined) return { values, layer, key };
  const heightOf = (row: Row): number | undefined => {
    const { y: height, limit } = markOf(sweep, row, column);
    return height ?? (Number(limit) <= target ? limit : undefined);
  };
  const pieces = groupRows(rows, facet).flatMap((panel) =>
    contourData(panel, [x, y], heightOf, isLog, target).map((piece) => ({ ...piece, ...panelOf(panel[0]) })),
  );
  // White on black shows against every colour.
  for (const [stroke, strokeWidth] of Object.entries({ black: 2.6, white: 1.2 })) {
    const rule = { type: 'rule', stroke, strokeWidth, strokeCap: 'round' };
    layer.push(layerOf('contour', rule, { ...centre, x2: { field: 'x_end' }, y2: { field: 'y_end' } }));
  }
  key.push(
    pieces.length > 0
      ? `The line is the contour of ${significant(target, 6)}.`
      : `No contour: the map does not cross ${significant(target, 6)}.`,
  );
  return { values: [...values, ...pieces], layer, key };
}

import { significant } from '../format/digits';
import { isNumber } from '../rows';
import { type Axis, measureAxis, parameterAxis } from './axes';
import { type ChartInput, isScatter } from './channels';
import { curveData, type Datum, solidColumns } from './curve-data';
import type { Drawing, Spec } from './frame';
import { heightsOf, markOf, noNumber } from './marks';
import { styleEncodings, tooltipOf } from './styles';

/** Curves with more points than this are drawn without markers. */
const MOST_MARKERS = 40;
const IS_ESTIMATE = "datum.role == 'estimate'";
const GREY = { value: '#555555' };

/** A log scale has no place for 0, so an interval that reaches it ends outside the panel. */
function keepPositive(values: Datum[], { isLog, domain }: Axis, value: 'x' | 'y', end: 'lo' | 'x_lo'): void {
  for (const datum of isLog && domain ? values : []) {
    const lo = datum[end];
    if (isNumber(lo)) datum[end] = Math.max(lo, Number(domain?.[0]) / 10);
    if (Number(datum[value]) <= 0) datum[value] = null;
  }
}

function axesFor(input: ChartInput, values: Datum[]): Axis[] {
  const { sweep, rows, channels } = input;
  // A bound of 0 says nothing, and must not force a linear scale.
  const leading = values.filter(({ role, y, lo }) => role === 'estimate' && (y !== 0 || lo !== undefined));
  const y = measureAxis(input, solidColumns(input), [leading, values], 'y');
  keepPositive(values, y, 'y', 'lo');
  if (!isScatter(sweep, channels)) return [parameterAxis(input, channels.x, 'x'), y];
  const marks = rows.map((row) => markOf(sweep, row, channels.x)).filter((mark) => mark.y !== null);
  if (marks.length === 0) throw noNumber([channels.x]);
  const x = measureAxis(input, [channels.x], [marks, marks], 'x');
  keepPositive(values, x, 'x', 'x_lo');
  return [x, y];
}

function keyTo(values: Datum[], hasLines: boolean, target?: number): string[] {
  const drawn = values.filter(({ y }) => y !== null);
  const intervals = drawn.filter(({ lo, hi, x_lo }) => [lo, hi, x_lo].some(isNumber));
  const hasBands = hasLines && intervals.some(({ barred }) => !barred);
  const bare = drawn.filter(({ lo, hi }) => lo === null && hi === null).length;
  const unplaced = values.filter(({ x }) => x === null).length;
  return [
    intervals.length > 0 && `${hasBands ? 'Bands' : 'Bars'} are 95% intervals.`,
    drawn.some(({ lo, hi }) => (lo === null) !== (hi === null)) && 'A dotted line stands for an unknown end.',
    values.some(({ limit }) => limit !== undefined) &&
      'Open triangles are upper limits: no events were seen.',
    bare > 0 && `${bare} of ${drawn.length} points have no interval.`,
    unplaced > 0 && `${unplaced} of ${values.length} points have no place on the horizontal axis.`,
    target !== undefined && `The level line is at ${significant(target, 6)}.`,
  ].filter((sentence) => sentence !== false);
}

/** Curves along numbers, points with bars along words, or a scatter. */
export function drawCurves(input: ChartInput): Drawing {
  const { sweep, channels, options, page } = input;
  const curves = curveData(input);
  const values = curves.flat();
  if (heightsOf(values).length === 0 && values.every(({ y }) => y === null))
    throw noNumber(channels.measures);
  const [xAxis, yAxis] = axesFor(input, values);
  const x = (field: string): Spec => ({ field, ...xAxis.encoding });
  const y = (field: string): Spec => ({ field, ...yAxis.encoding });
  const isDiscrete = xAxis.encoding.type === 'nominal';
  const areScattered = isScatter(sweep, channels);
  const hasLines = !isDiscrete && !areScattered;
  const { color, shape, strokeDash } = styleEncodings(input, values);
  const dodge = isDiscrete &&
    channels.series.length > 0 && { xOffset: { field: 'series', type: 'nominal', sort: null } };
  const places = { column: 'column', series: 'series', x: channels.x };
  const tooltip = tooltipOf(places, 'y');
  const layer = (filter: string, mark: Spec, encoding: Spec): Spec => ({
    transform: [{ filter }],
    mark: { ...mark, clip: true },
    encoding: { x: x('x'), color, ...dodge, ...encoding },
  });
  const line = { y: y('y'), strokeDash, detail: [{ field: 'series' }, { field: 'label' }] };
  const thin = { type: 'line', strokeWidth: 1.1 };
  const hasMarkers =
    !hasLines || (curves.every((curve) => curve.length <= MOST_MARKERS) && curves.length <= 200);
  const bar = { type: 'rule', strokeWidth: 1.2, opacity: areScattered ? 0.5 : 1 };
  const bars = Object.entries({ lo: 'height', hi: 0 }).flatMap(([end, edge]) => [
    layer(`isValid(datum.${end}) && ${hasLines ? 'datum.barred' : 'true'}`, bar, {
      y: y(end),
      y2: { field: 'y' },
    }),
    values.some((datum) => datum[end as 'lo' | 'hi'] === null) &&
      layer(
        `datum.${end} === null && datum.lo !== datum.hi`,
        { ...bar, strokeDash: [1, 3] },
        { y: y('y'), y2: { value: edge } },
      ),
  ]);
  const tick = { type: 'tick', size: 14, thickness: 1.2, orient: 'horizontal' };
  const point = { type: 'point', filled: true, opacity: 1, size: 26 };
  const triangle = { type: 'point', shape: 'triangle-down', opacity: 1, size: 45, strokeWidth: 1.2 };
  const layers = [
    hasLines &&
      layer(
        IS_ESTIMATE,
        { type: 'area', opacity: 0.2 },
        { y: y('lo'), y2: { field: 'hi' }, detail: line.detail },
      ),
    !areScattered && layer("datum.role == 'bound'", thin, line),
    !areScattered && layer("datum.role == 'shared'", thin, { ...line, color: GREY }),
    hasLines && layer(IS_ESTIMATE, { type: 'line', strokeWidth: 1.6 }, line),
    ...bars,
    areScattered &&
      layer('isValid(datum.x_lo) && isValid(datum.x_hi)', bar, {
        x: x('x_lo'),
        x2: { field: 'x_hi' },
        y: y('y'),
      }),
    layer(`${areScattered || 'datum.alone'} && !(${IS_ESTIMATE})`, tick, { y: y('y'), tooltip }),
    layer(hasMarkers ? IS_ESTIMATE : `datum.alone && ${IS_ESTIMATE}`, point, { y: y('y'), shape, tooltip }),
    !hasMarkers &&
      page.room !== undefined &&
      layer(IS_ESTIMATE, { ...point, opacity: 0 }, { y: y('y'), tooltip }),
    values.some(({ limit }) => limit !== undefined) &&
      layer('isValid(datum.limit)', triangle, { y: y('limit'), tooltip: tooltipOf(places, 'value') }),
    options.target !== undefined && {
      transform: [
        { aggregate: [{ op: 'count', as: 'points' }] },
        { calculate: String(options.target), as: 'target' },
      ],
      mark: { type: 'rule', strokeWidth: 0.8, clip: true },
      encoding: { y: y('target'), color: GREY },
    },
  ];
  return {
    values,
    layer: layers.filter((each) => each !== false),
    key: keyTo(values, hasLines, options.target),
  };
}

import { distinctValues, extent } from '../rows';
import { spacingOf } from '../scale';
import { type ChartInput, isRamp } from './channels';
import type { Datum } from './curve-data';
import type { Spec } from './frame';
import { logTicks } from './ticks';
import { inertLabel, legendOf, levelsOf, titleOf } from './words';

/** Okabe and Ito's colours, which stay distinct under colour blindness; their yellow is too faint for a line. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#000000', '#999999'];
/** The downward triangle is kept for upper limits. */
const SHAPES = ['circle', 'square', 'diamond', 'triangle-up', 'cross', 'triangle-right', 'triangle-left'];
const DASHES = [
  [6, 3],
  [1.5, 2.5],
  [8, 3, 1.5, 3],
  [3, 3],
  [12, 4],
  [6, 2, 1.5, 2, 1.5, 2],
  [1, 5],
];

/** Colour and shape tell series apart, and dashes columns; without series, colour goes to the columns too. */
export function styleEncodings(input: ChartInput, values: readonly Datum[]): Record<string, Spec> {
  const { sweep, channels, page } = input;
  const { series, measures } = channels;
  const rows = page.allRows ?? input.rows;
  const cycle = <T>(list: T[], count: number): T[] =>
    Array.from({ length: count }, (_, i) => list[i % list.length]);
  const labels = legendOf(sweep, measures);
  const solid = values.find(({ role }) => role === 'estimate')?.label;
  const columns = [solid, ...labels.filter((label) => label !== solid)];
  const lineLegend = { symbolType: 'stroke', symbolSize: 700, symbolStrokeWidth: 1.4, symbolOpacity: 1 };
  const byColumn = (range: unknown[], legend: Spec): Spec => ({
    field: 'label',
    type: 'nominal',
    title: null,
    scale: { domain: columns, range },
    legend: columns.length > 1 ? legend : null,
  });
  const dashes = [[1, 0], ...cycle(DASHES, columns.length - 1)];
  if (series.length === 0) {
    return {
      color: byColumn(cycle(COLOURS, columns.length), lineLegend),
      strokeDash: byColumn(dashes, lineLegend),
    };
  }
  const strokeDash = byColumn(dashes, { ...lineLegend, symbolStrokeColor: '#444444' });
  const title = series.map((name) => titleOf(sweep, name)).join(', ');
  if (isRamp(rows, series)) {
    const levels = distinctValues(rows, series[0]).map(Number);
    const type = spacingOf(sweep, series[0], levels);
    const scale = { type, domain: extent(levels), scheme: { name: 'viridis', extent: [0, 0.9] } };
    const legend = {
      type: 'gradient',
      orient: 'right',
      direction: 'vertical',
      gradientLength: 140,
      ...(type === 'log' && logTicks(extent(levels))),
    };
    return { color: { field: 'series', type: 'quantitative', title, scale, legend }, strokeDash };
  }
  const domain = levelsOf(rows, series).labels;
  const drawn = new Set(values.map((datum) => datum.series));
  const bySeries = (list: string[]): Spec => ({
    field: 'series',
    type: 'nominal',
    title,
    scale: { domain, range: cycle(list, domain.length) },
    legend: {
      values: domain.filter((label) => drawn.has(label)),
      symbolOpacity: 1,
      symbolSize: 60,
      symbolStrokeWidth: 0,
    },
  });
  return { color: bySeries(COLOURS), shape: bySeries(SHAPES), strokeDash };
}

/** What a page shows on hovering: the `places`, titled as given, then the field with the `value` and its ends. */
export function tooltipOf(places: Record<string, string>, value: string): Spec[] {
  const numbers = { [value]: 'value', lo: 'lower end', hi: 'upper end', limit: 'upper limit' };
  return [
    ...Object.entries(places).map(([field, title]) => ({ field, title: inertLabel(title) })),
    ...Object.entries(numbers).map(([field, title]) => ({ field, title, format: '.4~g' })),
  ];
}

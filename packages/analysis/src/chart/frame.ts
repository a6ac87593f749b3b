import { printable } from '../format/printable';
import { extent, type Row } from '../rows';
import type { ChartInput } from './channels';
import { inertLabel, levelsOf } from './words';

/** A Vega-Lite specification, or a part of one. */
export type Spec = Record<string, unknown>;

/** What is drawn in every panel. Its data has fixed field names, so users' text never enters an expression. */
export interface Drawing {
  values: object[];
  layer: Spec[];
  /** How to read the marks, as sentences. */
  key: string[];
}

const INK = '#222222';
const CAPTION_SIZE = 10;
/** Of a panel, by the number in a row. In print, one fills a journal's column, and more its page, with 8-point text. */
const WIDTHS = [420, 300, 240];
const PRINTED_WIDTHS = [270, 270, 200];
/** With less room than this, as on a phone, legends go below. */
const NARROW = 520;
const LEGEND_ENTRY = { symbol: 30, character: 5.5 };
const MARGINS = { axis: 100, ramp: 100, legend: 200 };

export const CHART_STYLE = {
  font: 'Helvetica, Arial, Liberation Sans, DejaVu Sans, sans-serif',
  aria: false,
  view: { stroke: '#555555', strokeWidth: 0.8 },
  axis: {
    domain: false,
    gridColor: 'black',
    gridOpacity: 0.1,
    gridWidth: 0.6,
    tickColor: '#555555',
    tickSize: 4,
    tickWidth: 0.8,
    labelColor: INK,
    labelFontSize: 11,
    labelFlush: false,
    labelPadding: 3,
    titleColor: INK,
    titleFontSize: 12,
    titleFontWeight: 'normal',
    titlePadding: 8,
  },
  legend: {
    labelColor: INK,
    labelFontSize: 11,
    labelLimit: 260,
    titleColor: INK,
    titleFontSize: 11,
    titleLimit: 260,
    gradientThickness: 12,
    gradientLabelOffset: 4,
  },
  header: { labelColor: INK, labelFontSize: 12, labelPadding: 5 },
};

function wrap(text: string, width: number): string[] {
  const length = Math.floor(width / (0.47 * CAPTION_SIZE));
  return (text.match(new RegExp(`\\S.{0,${length}}(?=\\s|$)|\\S{${length}}`, 'g')) ?? []).map((line) =>
    line.trim(),
  );
}

function panelsInRow(panels: number, rows: readonly Row[], facet: string[]): number {
  const last = levelsOf(rows, facet.slice(-1)).labels.length;
  if (facet.length > 1 && last <= 6 && panels % last === 0) return last;
  if (panels <= 3) return panels;
  return panels === 4 ? 2 : Math.min(6, Math.max(3, Math.ceil(Math.sqrt(panels))));
}

/** One under another, each with as many entries in a line as fit the width. */
function legendsBelow(values: object[], width: number): Spec {
  const entries = values.flatMap((datum) => {
    const { series, label } = datum as Row;
    return [series, label].map((text) => String(text ?? '').length);
  });
  const entry = LEGEND_ENTRY.symbol + LEGEND_ENTRY.character * extent(entries)[1];
  const layout = { bottom: { direction: 'vertical', margin: 6 } };
  return {
    orient: 'bottom',
    direction: 'horizontal',
    columns: Math.max(1, Math.floor(width / entry)),
    offset: 10,
    layout,
  };
}

/** Sets a drawing in its panels, between the title and the caption. */
export function frame(input: ChartInput, { values, layer, key }: Drawing, notes: string[]): Spec {
  const { rows, channels, options, page } = input;
  const { facet } = channels;
  const panels = levelsOf(rows, facet).labels.length;
  const { room, isPrinted } = page;
  const isNarrow = room !== undefined && room < NARROW;
  const hasRamp = layer.some(({ encoding }) => (encoding as { color?: Spec }).color?.type === 'quantitative');
  const free = room && room - MARGINS.axis - (hasRamp ? MARGINS.ramp : isNarrow ? 0 : MARGINS.legend);
  const columns = Math.min(
    panelsInRow(panels, rows, facet),
    free ? Math.max(1, Math.floor(free / 238)) : Infinity,
  );
  const fitted = free && Math.round(Math.min(680, Math.max(120, (free + 18) / columns - 18)));
  const width = options.width ?? fitted ?? (isPrinted ? PRINTED_WIDTHS : WIDTHS)[Math.min(columns, 3) - 1];
  const legend = {
    ...CHART_STYLE.legend,
    ...((isPrinted || isNarrow) && legendsBelow(values, columns * width)),
  };
  const height = options.height ?? Math.round(width * (panels === 1 ? 0.7 : 0.85));
  const panel = { width, height, layer };
  const body =
    facet.length === 0
      ? panel
      : {
          facet: { field: 'panel', type: 'nominal', title: null, sort: { field: 'panel_order', op: 'min' } },
          columns,
          spacing: 18,
          // A shared axis would also stand under the empty places of the last row.
          ...(panels % columns > 0 && { resolve: { axis: { x: 'independent' } } }),
          spec: panel,
        };
  const caption =
    options.caption === false
      ? []
      : wrap(
          [...(page.key ?? key), ...notes, ...(page.notes ?? [])].join(' '),
          Math.max(isNarrow ? 0 : 270, columns * width),
        );
  const style = { anchor: 'start', frame: 'group', fontWeight: 'normal' };
  const below = {
    ...style,
    text: caption,
    orient: 'bottom',
    fontSize: CAPTION_SIZE,
    color: '#555555',
    offset: 10,
  };
  const captioned = { ...body, ...(caption.length > 0 && { title: below }) };
  return {
    $schema: 'https://vega.github.io/schema/vega-lite/v6.json',
    background: 'white',
    padding: 8,
    config: { ...CHART_STYLE, legend },
    ...(options.title
      ? {
          title: {
            ...style,
            text: inertLabel(printable(options.title)),
            fontSize: 14,
            fontWeight: 'bold',
            offset: 10,
          },
          vconcat: [captioned],
        }
      : captioned),
    data: { values },
  };
}

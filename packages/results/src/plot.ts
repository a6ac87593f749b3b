import {
  axesOf,
  type Chart,
  type ChartOptions,
  chartOf,
  checkLooks,
  joinOutlines,
  joinRows,
  type Outline,
} from '@csweep/analysis';
import { findSweep, withReader } from '@csweep/store';
import { readChartRows } from './chart-rows';
import type { CellOptions } from './query';
import { type ChartFile, chartFormatOf, writeChart } from './write-chart';

export interface PlotOptions extends Omit<CellOptions, 'sweep'>, ChartOptions, ChartFile {
  /** May be left out when the database holds one sweep. Several are drawn in one chart. */
  sweep?: string | readonly string[];
}

export interface Plot extends Chart {
  /** The SVG, the PNG, the PDF, or the specification as JSON. */
  content: string | Uint8Array;
}

/** Draws one sweep or several, and writes the chart if `output` is given. */
export async function plot(options: PlotOptions = {}): Promise<Plot> {
  const isPrinted = chartFormatOf(options) === 'pdf';
  checkLooks(options);
  const { db: path, over } = options;
  const names = options.sweep?.length ? [...new Set([options.sweep].flat())] : [undefined];
  const parts = withReader(path, (db) => {
    const sweeps = names.map((name) => findSweep(db, name));
    const together = joinOutlines(sweeps);
    // A sweep without the axis, as one on `design: ensemble`, is drawn beside the others' summaries.
    const isSpared = (sweep: Outline): boolean =>
      over !== undefined && !axesOf(sweep).includes(over) && axesOf(together).includes(over);
    return sweeps.map((sweep) =>
      readChartRows(
        db,
        sweep,
        together,
        isSpared(sweep) ? { ...options, over: undefined, summary: undefined } : options,
      ),
    );
  });
  const outline = joinOutlines(parts.map(({ sweep }) => sweep));
  const chart = chartOf(outline, joinRows(parts), { ...options, ...parts[0].channels }, { isPrinted });
  return { ...chart, content: await writeChart(chart.spec, options) };
}

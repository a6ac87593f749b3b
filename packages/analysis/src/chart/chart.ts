import { InputError } from '@csweep/base';
import { axesOf, checkSomeRows, type Outline, refinedTest } from '../outline';
import { isNumber, type Row } from '../rows';
import { assignChannels, isRamp, isScatter } from './channels';
import { drawCurves } from './curves';
import { frame, type Spec } from './frame';
import { drawHeatMap } from './heat-map';
import { checkEachSweepHas } from './join-sweeps';
import { nearestBounds } from './marks';
import { notesOn } from './notes';
import { type ChartOptions, checkLooks, type Page } from './options';

export const MOST_POINTS = 250_000;

export interface Chart {
  /** A Vega-Lite specification that holds its data. */
  spec: Spec;
  /** Choices that were made for the user, and what the chart lacks. */
  remarks: string[];
}

/** Draws cells, or with `over` their summaries. */
export function chartOf(sweep: Outline, all: readonly Row[], options: ChartOptions, page: Page = {}): Chart {
  checkLooks(options);
  checkSomeRows(all);
  if (all.length > MOST_POINTS) {
    throw new InputError(
      `more cells are selected than the ${MOST_POINTS} that a chart holds. Narrow them with --where.`,
    );
  }
  const channels = assignChannels(sweep, all, options, page.allRows);
  const isRefined = refinedTest(sweep, axesOf(sweep, options.over));
  // Cells off the grid would each add a row or column of holes to a heat map.
  const rows = channels.across === undefined ? all : all.filter((row) => !isRefined(row));
  if (channels.measures.length === 0) {
    const [{ name }] = sweep.study.metrics;
    const hasRoom =
      !isScatter(sweep, channels) &&
      !isRamp(rows, channels.series) &&
      rows.every((row) => isNumber(row[channels.x]));
    channels.measures = [name, ...(hasRoom ? nearestBounds(sweep, rows, name) : [])];
  }
  checkEachSweepHas(rows, [channels.x], '--x');
  checkEachSweepHas(rows, channels.measures, '--y');
  const input = { sweep, rows, channels, options, page };
  const drawing = channels.across === undefined ? drawCurves(input) : drawHeatMap(input);
  const { context, gaps } = notesOn(input);
  const spec = frame(input, drawing, [...context, ...gaps]);
  return { spec, remarks: [...channels.remarks, ...gaps] };
}

import { axesOf, likeliestX, type Outline, parametersLeft, plottable, type Row } from '@csweep/analysis';

/** What the reader has put where. Whatever is left out is chosen as `plot` would. */
export interface ChartChoices {
  x?: string;
  y?: string;
  series?: string;
  facet?: string;
  color?: string;
  over?: string;
  summary?: 'median';
  xScale?: 'linear' | 'log';
  yScale?: 'linear' | 'log';
  bounds?: string[];
}

export type Choice = Exclude<keyof ChartChoices, 'bounds'>;

export interface Settled {
  /** The choices that hold for these rows, which the menus and the chart both follow. */
  choices: Omit<ChartChoices, 'bounds'> & Record<'x' | 'y', string>;
  isHeatMap: boolean;
  /** What the menus offer. */
  parameters: string[];
  measures: string[];
}

const PLACES: Choice[] = ['x', 'y', 'series', 'facet', 'over'];

/** `varying` holds the parameters that vary among the cells, and `points` the cells or their summaries over an axis. */
export function settle(
  sweep: Outline,
  varying: string[],
  points: readonly Row[],
  chosen: ChartChoices,
): Settled {
  const { over, summary, xScale, yScale } = chosen;
  const parameters = parametersLeft(sweep, points, over).filter((name) => varying.includes(name));
  const measures = plottable(sweep, over).filter((name) => points.length === 0 || name in points[0]);
  const among = (name: string | undefined, allowed: string[]): string | undefined =>
    allowed.find((each) => each === name);
  const facet = among(chosen.facet, parameters);
  const y = among(chosen.y, [...measures, ...parameters]) ?? measures[0];
  const isHeatMap = parameters.includes(y);
  const series = isHeatMap ? undefined : among(chosen.series, parameters);
  const free = axesOf(sweep, over, y, facet, series);
  const x = among(chosen.x, parameters) ?? likeliestX(points, free) ?? 'seed';
  const color = isHeatMap ? (among(chosen.color, measures) ?? measures[0]) : undefined;
  const choices = { x, y, series, facet, color, xScale, yScale, over, summary };
  return { choices, isHeatMap, parameters, measures };
}

/** A parameter has one place, so it leaves the one that it had. */
export function withChoice(chosen: ChartChoices, choice: Choice, value: string): ChartChoices {
  const left = PLACES.filter((place) => PLACES.includes(choice) && chosen[place] === value);
  const next = {
    ...chosen,
    ...Object.fromEntries(left.map((place) => [place, undefined])),
    [choice]: value || undefined,
  };
  return {
    ...next,
    summary: next.over ? next.summary : undefined,
    bounds: choice === 'y' ? undefined : next.bounds,
  };
}

import {
  axesOf,
  type ChartOptions,
  exactBeside,
  identityOf,
  nearestBounds,
  type Outline,
  orderedValues,
  type PackedRows,
  parametersOf,
  queryInMemory,
  type Row,
  unpackRows,
} from '@csweep/analysis';
import type { Value } from '@csweep/sweep';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ViewProps } from './address';
import { type ChartChoices, settle } from './chart-choices';
import { ChartControls } from './chart-controls';
import { ChartPanel } from './chart-panel';
import { type Filter, keptValues } from './filter';
import { FilterPanel } from './filter-panel';
import { TablePanel } from './table-panel';

const NO_FILTERS: Filter[] = [];
const NO_CHOICES: ChartChoices = {};
const BOUNDS_SAMPLE = 1000;

function filtered(rows: Row[], values: Map<string, Value[]>, filters: Filter[]): Row[] {
  const tests = filters.flatMap((filter) => {
    const all = values.get(filter.column);
    return all ? { column: filter.column, kept: new Set(keptValues(all, filter).map(identityOf)) } : [];
  });
  return tests.length === 0
    ? rows
    : rows.filter((row) => tests.every(({ column, kept }) => kept.has(identityOf(row[column]))));
}

/** The sweep as a caption should speak of it: without the skipped cells that the filters leave out. */
function narrowed(sweep: Outline, filters: Filter[]): Outline {
  const skipped = sweep.skipped.flatMap((each) => {
    const kept = Object.entries(each.values).map(([axis, all]): [string, Value[]] => [
      axis,
      keptValues(
        all,
        filters.find(({ column }) => column === axis),
      ),
    ]);
    return kept.every(([, left]) => left.length > 0) ? { ...each, values: Object.fromEntries(kept) } : [];
  });
  return { ...sweep, skipped };
}

function boundsOf(sweep: Outline, points: Row[], y: string, { bounds }: ChartChoices): string[] {
  if (bounds) return exactBeside(sweep, y).filter((name) => bounds.includes(name));
  // Judged on a sample, which is quick and nearly always agrees with the whole. An odd step meets every axis's values.
  const step = Math.floor(points.length / (2 * BOUNDS_SAMPLE)) * 2 + 1;
  return nearestBounds(
    sweep,
    points.filter((_, i) => i % step === 0),
    y,
  );
}

/** The chart and the table of one sweep. */
export function Explorer(props: ViewProps & { sweep: Outline; rows: PackedRows }): JSX.Element {
  const { sweep, rows, view, change } = props;
  const { filters = NO_FILTERS, chart: chosen = NO_CHOICES } = view;
  const cells = useMemo(() => unpackRows(rows), [rows]);
  const values = useMemo(() => {
    const columns = [...axesOf(sweep), ...parametersOf(sweep, 'derived'), 'state'];
    return new Map(columns.map((column) => [column, orderedValues(cells.rows, column)]));
  }, [sweep, cells]);
  const varying = useMemo(
    () => parametersOf(sweep).filter((name) => Number(values.get(name)?.length) > 1),
    [sweep, values],
  );
  const axes = axesOf(sweep).filter((axis) => varying.includes(axis));
  const over = axes.find((axis) => axis === chosen.over);
  const { summary } = chosen;
  const all = useMemo(() => queryInMemory(sweep, cells, { over, summary }), [sweep, cells, over, summary]);
  const { table, points } = useMemo(() => {
    const selected = filtered(cells.rows, values, filters);
    return selected === cells.rows
      ? all
      : queryInMemory(sweep, { ...cells, rows: selected }, { over, summary });
  }, [sweep, cells, values, filters, all, over, summary]);
  const { settled, bounds, options } = useMemo(() => {
    const settled = settle(sweep, varying, all.points, { ...chosen, over });
    const { y } = settled.choices;
    const bounds = settled.isHeatMap ? [] : boundsOf(sweep, all.points, y, chosen);
    const options: ChartOptions = { ...settled.choices, y: [y, ...bounds] };
    return { settled, bounds, options };
  }, [sweep, varying, all, chosen, over]);
  const selection = useMemo(() => narrowed(sweep, filters), [sweep, filters]);
  return (
    <>
      <section class="explorer">
        <aside>
          <ChartControls
            sweep={sweep}
            axes={axes}
            chosen={chosen}
            settled={settled}
            bounds={bounds}
            change={(chart) => change({ ...view, chart })}
          />
          <FilterPanel
            values={values}
            filters={filters}
            change={(next) => change({ ...view, filters: next, page: undefined })}
          />
        </aside>
        <ChartPanel sweep={selection} points={points} allPoints={all.points} options={options} />
      </section>
      <TablePanel name={sweep.name} table={table} view={view} change={change} />
    </>
  );
}

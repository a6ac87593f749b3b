import {
  asArrays,
  csv,
  json,
  type RowList,
  type RowSet,
  rounderOf,
  textOf,
  tidyColumns,
} from '@csweep/analysis';
import { grouped } from '@csweep/base';
import type { Value } from '@csweep/sweep';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Sort, ViewProps } from './address';
import { download } from './download';
import { Button } from './widgets';

const PAGE_ROWS = 25;

/** Numbers, then text, and in either direction empty values last. */
function compareValues(a: Value, b: Value, direction: number): number {
  if (a === b) return 0;
  if (a === null || b === null) return a === null ? 1 : -1;
  if (typeof a === 'number' && typeof b === 'number') return direction * (a - b);
  if (typeof a === 'number' || typeof b === 'number') return typeof a === 'number' ? -direction : direction;
  return textOf(a) < textOf(b) ? -direction : direction;
}

function Heading({
  column,
  sort,
  change,
}: {
  column: string;
  sort?: Sort;
  change(sort?: Sort): void;
}): JSX.Element {
  const own = sort?.column === column ? sort : undefined;
  return (
    <th aria-sort={own ? (own.descending ? 'descending' : 'ascending') : 'none'}>
      <Button
        class="sort"
        onClick={() => change(own?.descending ? undefined : { column, descending: Boolean(own) })}
      >
        {column}
      </Button>
    </th>
  );
}

function Pager({
  page,
  last,
  turnTo,
}: {
  page: number;
  last: number;
  turnTo(page: number): void;
}): JSX.Element {
  const step = (label: string, to: number): JSX.Element => (
    <Button disabled={to < 0 || to > last || to === page} onClick={() => turnTo(to)}>
      {label}
    </Button>
  );
  return (
    <>
      {step('First', 0)}
      {step('Previous', page - 1)}
      <label>
        Page
        <input
          key={page}
          type="number"
          min={1}
          max={last + 1}
          defaultValue={String(page + 1)}
          onChange={({ currentTarget }) => turnTo(Number(currentTarget.value) - 1)}
        />
        of {grouped(last + 1)}
      </label>
      {step('Next', page + 1)}
      {step('Last', last)}
    </>
  );
}

/** Shows one page of rows at a time, so that its cost does not grow with the sweep. */
export function TablePanel(props: ViewProps & { name: string; table: RowList }): JSX.Element {
  const { name, table, view, change } = props;
  const { sort } = view;
  const [shown, constant] = useMemo(() => {
    const tidy = tidyColumns(table, table.rows, (row, i) => row[table.columns[i]]);
    return [tidy.shown, tidy.constant].map((list) => list.map((i) => table.columns[i]));
  }, [table]);
  const sorted = useMemo(() => {
    if (!sort || !table.columns.includes(sort.column)) return table.rows;
    return table.rows.toSorted((a, b) =>
      compareValues(a[sort.column], b[sort.column], sort.descending ? -1 : 1),
    );
  }, [table, sort]);
  const last = Math.max(0, Math.ceil(sorted.length / PAGE_ROWS) - 1);
  const page = Math.max(0, Math.min(last, Math.floor(view.page ?? 0) || 0));
  const start = page * PAGE_ROWS;
  const rows = [...asArrays({ columns: shown, rows: sorted.slice(start, start + PAGE_ROWS) })];
  const rounders = shown.map((_, i) => rounderOf({ ...table, columns: shown }, i, rows));
  const cell = (row: unknown[], i: number): JSX.Element => {
    const full = row[i] === null ? '' : textOf(row[i]);
    return (
      <td key={shown[i]} title={full}>
        {typeof row[i] === 'number' ? rounders[i](row) : full}
      </td>
    );
  };
  const save = (extension: string, encode: (set: RowSet) => Iterable<string>): void =>
    download(`${name}.${extension}`, [...encode({ ...table, rows: sorted })].join(''));
  return (
    <section class="rows">
      <h2>Rows</h2>
      <p class="quiet">{constant.map((column) => `${column} = ${textOf(sorted[0][column])}`).join(', ')}</p>
      <div class="scroll">
        <table>
          <thead>
            <tr>
              {shown.map((column) => (
                <Heading
                  key={column}
                  column={column}
                  sort={sort}
                  change={(next) => change({ ...view, sort: next, page: undefined })}
                />
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr>{shown.map((_, i) => cell(row, i))}</tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="actions">
        <span>{`${grouped(Math.min(start + 1, sorted.length))}–${grouped(start + rows.length)} of ${grouped(sorted.length)}`}</span>
        <Pager page={page} last={last} turnTo={(to) => change({ ...view, page: to })} />
        <Button onClick={() => save('csv', csv)}>Download CSV</Button>
        <Button onClick={() => save('json', json)}>Download JSON</Button>
      </div>
    </section>
  );
}

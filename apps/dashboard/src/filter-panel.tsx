import { labeller } from '@csweep/analysis';
import type { Value } from '@csweep/sweep';
import type { JSX } from 'preact';
import { type Filter, keptValues, nameOf } from './filter';
import { Button, Checkbox, Menu } from './widgets';

const MOST_CHECKBOXES = 12;
const MOST_CHOICES = 1000;

interface ColumnProps {
  column: string;
  values: Value[];
  kept: Value[];
  change(filter: Filter): void;
}

function Checkboxes({ column, values, kept, change }: ColumnProps): JSX.Element {
  const label = labeller(values);
  const toggle = (toggled: Value): void =>
    change({
      column,
      except: values.filter((value) => kept.includes(value) === (value === toggled)).map(nameOf),
    });
  return (
    <>
      {values.map((value) => (
        <span key={nameOf(value)}>
          <Checkbox label={label(value)} checked={kept.includes(value)} toggle={() => toggle(value)} />
          <Button
            class="only"
            aria-label={`only ${column} = ${label(value)}`}
            onClick={() => change({ column, only: nameOf(value) })}
          >
            only
          </Button>
        </span>
      ))}
    </>
  );
}

function RangeMenus({ column, values, kept, change }: ColumnProps): JSX.Element {
  const every = Math.ceil(values.length / MOST_CHOICES);
  const ends = [
    Math.max(0, values.indexOf(kept[0])),
    values.indexOf(kept.at(-1) ?? values[values.length - 1]),
  ];
  const indexes = [...values.keys()].filter(
    (i) => i % every === 0 || i === values.length - 1 || ends.includes(i),
  );
  const label = labeller(indexes.map((i) => values[i]));
  const choices = indexes.map((i): [string, string] => [String(i), label(values[i])]);
  const keep = (from: number, to: number): void =>
    change({ column, from: nameOf(values[from]), to: nameOf(values[to]) });
  return (
    <>
      <Menu
        name={`${column} from`}
        choices={choices}
        value={String(ends[0])}
        choose={(i) => keep(Number(i), Math.max(Number(i), ends[1]))}
      />
      to
      <Menu
        name={`${column} to`}
        choices={choices}
        value={String(ends[1])}
        choose={(i) => keep(Math.min(Number(i), ends[0]), Number(i))}
      />
      <Button
        class="only"
        aria-label={`only ${column} = ${label(values[ends[0]])}`}
        onClick={() => keep(ends[0], ends[0])}
      >
        only the first
      </Button>
    </>
  );
}

/** Checkboxes for a column with few values, and a range for one with many. */
export function FilterPanel(props: {
  values: Map<string, Value[]>;
  filters: Filter[];
  change(filters: Filter[]): void;
}): JSX.Element {
  const { filters } = props;
  const filterOf = (column: string): Filter | undefined => filters.find((filter) => filter.column === column);
  const change = (filter: Filter): void =>
    props.change([...filters.filter(({ column }) => column !== filter.column), filter]);
  const offered = [...props.values].filter(([column, values]) => values.length > 1 || filterOf(column));
  return (
    <div class="filters">
      <h2>Filters</h2>
      {offered.map(([column, values]) => {
        const Controls = values.length > MOST_CHECKBOXES ? RangeMenus : Checkboxes;
        return (
          <fieldset key={column}>
            <legend>{column}</legend>
            <Controls
              column={column}
              values={values}
              kept={keptValues(values, filterOf(column))}
              change={change}
            />
          </fieldset>
        );
      })}
      <Button onClick={() => props.change([])}>Show all</Button>
    </div>
  );
}

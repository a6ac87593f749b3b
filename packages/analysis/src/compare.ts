import { InputError, suggest } from '@csweep/base';
import type { Estimate, Value } from '@csweep/sweep';
import { type AlongQuestion, axesAlong, checkAlong } from './along';
import { type CellSource, inGridOrder } from './cell-source';
import { compareSides } from './compare-cells';
import { estimateColumns } from './interval';
import { labelsOf, type Outline } from './outline';
import { methodOf } from './over/replicates';
import { groupRows, identityOf, type Row, type RowList, sum, textOf, toRow } from './rows';
import { unfinishedIn } from './summary';

export interface CompareQuestion extends AlongQuestion {
  /** The value that the others are compared with; by default the first. */
  baseline?: Value;
}

function baselineAmong(values: Value[], { along, baseline = values[0] }: CompareQuestion): Value {
  if (values.length < 2)
    throw new InputError(`--along: ${along} has one value, so there is nothing to compare.`);
  const written = textOf(baseline);
  const isSpelt = (value: Value): boolean =>
    typeof value === 'number'
      ? value === Number(written || Number.NaN)
      : textOf(value) === written.replace(/\s/g, '');
  const found = [values.find((value) => textOf(value) === written), values.find(isSpelt)].find(
    (v) => v !== undefined,
  );
  if (found !== undefined) return found;
  throw new InputError(`--baseline: ${along} is never "${written}". ${suggest(written, values.map(textOf))}`);
}

function verdictOn({ lo, hi }: Estimate): string {
  if (lo !== null && lo > 0) return 'higher';
  if (hi !== null && hi < 0) return 'lower';
  return lo === 0 && hi === 0 ? 'equal' : 'unclear';
}

/** Each value of a parameter against its baseline, for every combination of the other axes. `cells` are not averaged. */
export function compareCells(sweep: Outline, cells: CellSource, question: CompareQuestion): RowList {
  const { along, over } = question;
  const metric = checkAlong(sweep, question);
  const baseline = baselineAmong(cells.distinct(along), question);
  const [moving, keys] = axesAlong(sweep, cells, question);
  if (!moving) throw new InputError(`--along: ${along} varies only with ${over}. Choose another parameter.`);
  const comparison = { sweep, metric, method: methodOf(question), trialsOf: cells.trialsOf };
  const baselineText = textOf(baseline);
  const isBaseline = (cell: Row): boolean => textOf(cell[along]) === baselineText;
  const replicateOf = (cell: Row): unknown => over !== undefined && identityOf(cell[over]);

  function measure(own: Row[], theirs: Row[]): Row {
    const { values, contrast } = compareSides(comparison, [own, theirs]);
    return {
      [metric]: values[0],
      [`${metric}_baseline`]: values[1],
      ...estimateColumns('difference', contrast?.difference ?? null),
      ...estimateColumns('ratio', contrast?.ratio ?? null),
      verdict: contrast ? verdictOn(contrast.difference) : null,
      ...(over !== undefined && { pairs: theirs.length }),
      ...(cells.trialsOf && { paired_trials: contrast?.pairs ?? null }),
      unfinished: sum([...own, ...theirs].map(unfinishedIn)),
      ...(over !== undefined && { note: contrast?.difference.note ?? null }),
    };
  }

  const measured = Object.keys(measure([], []));
  // A parameter named like one of the comparison's own columns, as `ratio` may be, must not be lost under it.
  const label = (name: string): string =>
    name === 'baseline' || measured.includes(name) ? `${name}_value` : name;
  const labels = [...[...keys, along].map(label), 'baseline'];
  const placed: [Value, Row][] = [];
  for (const family of cells.groups(keys)) {
    const partners = new Map(family.filter(isBaseline).map((cell) => [replicateOf(cell), cell]));
    const others = family.filter((cell) => !isBaseline(cell));
    for (const group of groupRows(others, [moving])) {
      const paired = group.filter((cell) => partners.has(replicateOf(cell)));
      const theirs = paired.map((cell) => partners.get(replicateOf(cell)) as Row);
      const row = toRow(labels, [...[...keys, along].map((name) => group[0][name]), baseline]);
      placed.push([
        group[0]._position,
        Object.assign(row, measure(paired.length > 0 ? paired : group, theirs)),
      ]);
    }
  }
  const rows = inGridOrder(placed);
  return {
    columns: [...labels, ...measured],
    rows,
    parameters: [...labels, 'pairs', 'paired_trials', 'unfinished'],
    labels: labelsOf(sweep, [[`${metric}_baseline`, 'Baseline']]),
  };
}

import { InputError, suggest } from '@csweep/base';
import type { IcpData } from './data';
import type { InvarianceTest, StatisticSink } from './invariance-test';
import type { Subset } from './sample';
import { splineBasis, splineWidth } from './spline';
import { emptySet } from './subsets';

const BASES = ['linear', 'spline'] as const;
export type IcpBasis = (typeof BASES)[number];

/** By predictor, the most columns that `expand` can give it. */
export function widthsOf({ predictors }: IcpData, basis: IcpBasis): number[] {
  if (!BASES.includes(basis))
    throw new InputError(`unknown basis "${basis}". ${suggest(String(basis), BASES)}`);
  return predictors.map(({ values }) => (basis === 'spline' ? splineWidth(values) : 1));
}

/** The data with each predictor replaced by its basis functions, which keep its name, and how many each has. */
export function expand(data: IcpData, basis: IcpBasis): { columns: IcpData; widths: number[] } {
  const groups = data.predictors.map(({ name, values }) =>
    (basis === 'spline' ? splineBasis(values) : [values]).map((column) => ({ name, values: column })),
  );
  return { columns: { ...data, predictors: groups.flat() }, widths: groups.map(({ length }) => length) };
}

/** The most columns that `size` predictors have. */
export function widest(widths: readonly number[], size: number): number {
  return widths
    .toSorted((a, b) => b - a)
    .slice(0, size)
    .reduce((sum, width) => sum + width, 0);
}

/** Tests a set of predictors as the set of all their columns. */
export function groupedTest(test: InvarianceTest, widths: readonly number[]): InvarianceTest {
  const starts = [0];
  for (const [j, width] of widths.entries()) starts.push(starts[j] + width);
  const columns = emptySet(starts[widths.length]);

  function columnsOf({ members, size }: Subset): Subset {
    columns.size = 0;
    for (let a = 0; a < size; a++)
      for (let column = starts[members[a]]; column < starts[members[a] + 1]; column++)
        columns.members[columns.size++] = column;
    return columns;
  }

  return {
    factor: test.factor,
    present: (set: Subset, sink: StatisticSink): boolean => test.present(columnsOf(set), sink),
    tail: test.tail?.bind(test),
  };
}

// What `threshold` and `compare` share: both follow one parameter, for every combination of the other axes.
import { InputError } from '@csweep/base';
import { withCasesApart } from './cases';
import type { Grouping } from './cell-source';
import { axesOf, axisBehind, checkName, measuresOf, type Outline, parametersOf } from './outline';
import type { OverOptions } from './over/replicates';

export interface AlongQuestion extends OverOptions {
  /** The parameter whose values are followed or compared. A threshold's must be numeric. */
  along: string;
  /** A metric or an exact value; by default the study's first metric. */
  metric?: string;
}

/** Checks what can be checked without rows, and returns the metric. */
export function checkAlong(sweep: Outline, { along, metric, over }: AlongQuestion): string {
  checkName('--along', along, parametersOf(sweep), 'a parameter');
  if (along === over) throw new InputError(`${along} is both --along and --over. Change one.`);
  const measures = measuresOf(sweep);
  return checkName('--metric', metric ?? measures[0], measures, 'a metric or an exact value');
}

/** The axis that moves the parameter, if one does, and the others but `over`. */
export function axesAlong(
  sweep: Outline,
  cells: Grouping,
  { along, over }: AlongQuestion,
): [moving: string | undefined, keys: string[]] {
  const all = withCasesApart(sweep, axesOf(sweep), over === 'case' ? [] : [along]);
  const moving = axisBehind(cells, along, all, over === undefined ? [] : [over]);
  return [moving, all.filter((axis) => axis !== over && axis !== moving)];
}

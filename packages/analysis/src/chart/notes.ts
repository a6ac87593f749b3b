import { counted } from '@csweep/base';
import { axisOf } from '@csweep/sweep';
import { printable } from '../format/printable';
import { axesOf, noteColumn, type Outline } from '../outline';
import { methodOf } from '../over/replicates';
import { distinctValues, groupRows, type Row, sum } from '../rows';
import { failedIn, unfinishedIn } from '../summary';
import { type Channels, type ChartInput, MOST_NAMED_SERIES } from './channels';
import { labeller } from './words';

const MOST_NAMED = 8;
const SUMMARIES = { cells: 'Means', mean: 'Means', median: 'Medians', pool: 'Trials pooled' };

/** For each reason, the values that set its cells apart. An axis that was skipped all along says nothing. */
function skippedNotes({ skipped, spec }: Outline, { x }: Channels): string[] {
  return skipped.map(({ reason, values }) => {
    const phrases = Object.entries(values).flatMap(([axis, lost]) => {
      const isTelling =
        lost.length < (axis === 'case' && spec.cases ? spec.cases : axisOf(axis, spec.grid[axis])).length &&
        lost.length <= (axis === x ? MOST_NAMED : MOST_NAMED_SERIES);
      return isTelling ? `${axis} = ${lost.map(labeller(lost)).join(', ')}` : [];
    });
    return `Skipped${phrases.length > 0 ? ` (${phrases.join('; ')})` : ''}: ${printable(reason)}.`;
  });
}

/** Why summaries lack an end, or curves a crossing. */
function rowNotes(sweep: Outline, rows: readonly Row[]): string[] {
  const column = noteColumn(sweep);
  const noted = groupRows(
    rows.filter((row) => row[column]),
    [column],
  );
  return noted.map(
    (group) => `At ${group.length} of ${rows.length} points: ${printable(String(group[0][column]))}.`,
  );
}

/** Sentences for the caption: what all points have in common, and what is missing. */
export function notesOn({
  sweep,
  rows,
  channels,
  options,
}: ChartInput): Record<'context' | 'gaps', string[]> {
  const { x, across, series, facet } = channels;
  const { over } = options;
  const held = axesOf(sweep, over, x, across, ...series, ...facet).flatMap((axis) => {
    const values = distinctValues(rows, axis);
    return values.length === 1 ? `${axis} = ${labeller(values)(values[0])}` : [];
  });
  const failed = sum(rows.map(failedIn));
  const unfinished = sum(rows.map(unfinishedIn)) - failed;
  const context = [
    over !== undefined && `${SUMMARIES[methodOf(options)]} over ${over}.`,
    held.length > 0 && `At ${held.join(', ')}.`,
  ];
  const gaps = [
    ...rowNotes(sweep, rows),
    ...skippedNotes(sweep, channels),
    unfinished > 0 && `${counted(unfinished, 'cell')} unfinished.`,
    failed > 0 && `${counted(failed, 'cell')} failed.`,
  ];
  return { context: context.filter((note) => note !== false), gaps: gaps.filter((note) => note !== false) };
}

// Tables for a paper: headed in words, with an estimate and its error in one cell, and one notation per column.
import { isNumber, type RowSet, stemOf } from '../rows';
import { digitsToTellApart, exponentOf, inNotation, isOutsized, placeOf } from './digits';
import { type Notation, type Presented, present } from './present';

/** The rounded numbers of one cell. Without `ends` or `error`, it has none to show. */
export interface Figures {
  value: string;
  error?: string;
  /** Null is an unknown end. */
  ends?: (string | null)[];
}

export interface PaperNotation extends Notation {
  figures(figures: Figures): string;
}

/** Where a column's standard error and ends are, or −1. */
function companionsOf(columns: readonly string[], name: string): number[] {
  const [se, lo, hi] = ['_se', '_lo', '_hi'].map((suffix) => columns.indexOf(name + suffix));
  // One with an interval of its own is a metric.
  const error = columns.includes(`${name}_se_lo`) ? -1 : se;
  return lo < 0 || hi < 0 ? [error, -1, -1] : [error, lo, hi];
}

function figuresIn(
  { columns, parameters }: RowSet,
  column: number,
  sample: unknown[][],
): (row: unknown[]) => Figures {
  const at = companionsOf(columns, columns[column]);
  const values = sample.map((row) => row[column]).filter(isNumber);
  const isScientific = values.some(isOutsized);
  const isLabel = at.every((i) => i < 0) && parameters?.includes(columns[column]);
  const digits = isLabel ? digitsToTellApart(values) : undefined;
  return (row) => {
    const value = row[column] as number;
    const [error, lo, hi] = at.map((i) => row[i]);
    const spread = isNumber(error) && error > 0 ? error : isNumber(lo) && isNumber(hi) ? hi / 2 - lo / 2 : 0;
    // A very wide interval must not round the estimate away.
    const place =
      spread > 0 ? Math.min(placeOf(spread), value === 0 ? Infinity : exponentOf(value)) : undefined;
    const show = (x: number): string => inNotation(x, isScientific, { place, digits });
    const ends = [lo, hi].map((end) => (isNumber(end) ? show(end) : null));
    return {
      value: show(value),
      error: isNumber(error) ? show(error) : undefined,
      ends: ends.some((end) => end !== null) ? ends : undefined,
    };
  };
}

export function presentForPaper(set: RowSet, notation: PaperNotation): Presented {
  const { columns, labels } = set;
  const isMerged = (name: string, i: number): boolean => {
    const [stem] = stemOf(name, columns);
    return stem !== name && companionsOf(columns, stem).includes(i);
  };
  return present(set, notation, {
    isHidden: isMerged,
    headings: labels,
    numbers(_, column, sample) {
      const figures = figuresIn(set, column, sample);
      return (row) => notation.figures(figures(row));
    },
  });
}

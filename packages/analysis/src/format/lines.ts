import { asArrays, type RowSet } from '../rows';

/**
 * Writes each row as its `field`s joined. A grid's rows mostly repeat the row above, and turning a number
 * into text is the main cost of an export, so a repeated value reuses its text.
 */
export function* joinedFields(
  set: RowSet,
  field: (value: unknown, column: number) => string,
): Generator<string> {
  const width = set.columns.length;
  const above: unknown[] = Array(width).fill(Symbol());
  const texts: string[] = Array(width).fill('');
  for (const row of asArrays(set)) {
    for (let i = 0; i < width; i++) {
      if (row[i] === above[i]) continue;
      above[i] = row[i];
      texts[i] = field(row[i], i);
    }
    yield texts.join(',');
  }
}

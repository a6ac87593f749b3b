import { flatten, type MatrixRows } from '../matrix-rows';
import { LuFactors } from './lu';
import { identityMatrix } from './square';

/** Undefined if singular. ml-matrix's inverse sums in another order, which would change stored results' last bits. */
export function invert(a: MatrixRows): number[][] | undefined {
  const size = a.length;
  const factors = new LuFactors(size, flatten(a));
  if (!factors.factor()) return undefined;
  const result = factors.solve(identityMatrix(size), size);
  const rows = a.map((_, i) => [...result.subarray(i * size, (i + 1) * size)]);
  // Entry by entry this condition number ignores the variables' units, which pivots do not.
  const growth = rows.map((row, i) => row.reduce((sum, entry, j) => sum + Math.abs(entry * a[j][i]), 0));
  return Math.max(...growth) < 1e13 ? rows : undefined;
}

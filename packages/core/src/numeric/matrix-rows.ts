// Vectors and matrices as users write them, and the checks on them.

import { InputError } from '@csweep/base';
import { SymmetricEigen } from './dense/eigen';
import { standardised } from './dense/square';

export type Vector = readonly number[];
export type MatrixRows = readonly Vector[];

/** In row-major order, as the routines of `dense` take it. */
export const flatten = (a: MatrixRows): Float64Array => Float64Array.from(a.flat());

/** The least eigenvalue of a symmetric matrix, with each variable divided by the root of its `variance`. */
export function leastEigenvalue(a: MatrixRows, variances: Vector = a.map((row, i) => row[i])): number {
  const scales = variances.map((variance) => Math.sqrt(Math.abs(variance)) || 1);
  return Math.min(...new SymmetricEigen(a.length).decompose(standardised(flatten(a), scales)));
}

export function checkVector(name: string, v: Vector, length: number): Vector {
  if (v?.length === length && v.every?.(Number.isFinite)) return v;
  throw new InputError(`${name} must be a list of ${length} finite ${length === 1 ? 'number' : 'numbers'}.`);
}

export function checkMatrix(name: string, a: MatrixRows, rows: number, columns: number): MatrixRows {
  if (a?.length !== rows || !Array.isArray(a)) {
    throw new InputError(`${name} must be a ${rows} × ${columns} matrix, given as a list of rows.`);
  }
  return a.map((row, i) => checkVector(`row ${i + 1} of ${name}`, row, columns));
}

export function checkCovariance(name: string, a: MatrixRows, size: number): MatrixRows {
  checkMatrix(name, a, size, size);
  const differs = (i: number, j: number): boolean =>
    Math.abs(a[i][j] - a[j][i]) > 1e-9 * Math.sqrt(Math.abs(a[i][i] * a[j][j]));
  if (a.some((row, i) => row.some((_, j) => differs(i, j)))) {
    throw new InputError(`${name} is not symmetric. Give a covariance matrix.`);
  }
  // The allowance lets a singular matrix through when it is typed to six digits.
  if (leastEigenvalue(a) < -1e-5) {
    throw new InputError(`${name} is not positive semi-definite. Give a covariance matrix.`);
  }
  return a;
}

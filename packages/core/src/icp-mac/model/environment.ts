import { dot } from '../../numeric/dense/products';
import { qrFactor, stackRows } from '../../numeric/dense/qr';
import { once } from '../../numeric/lazy';
import type { Design } from './design';
import { MOST_PREDICTORS } from './support';

/** ‖A‖²_F, and the squared length of the sum of A's columns. */
export interface Powers {
  ofColumns: number;
  ofSum: number;
}

/** What is known of one environment's A = X·diag(gains). Each part is computed when it is first asked for. */
export interface Environment {
  /** The upper-triangular R with RᵀR = AᵀA, in O(nm²). Shared: never write to it. */
  factor(): Float64Array;
  /** These take only O(nm). */
  powers(): Powers;
}

export function scaleColumns(
  matrix: Float64Array,
  m: number,
  scale: (column: number) => number,
): Float64Array {
  const rows = matrix.length / m;
  for (let j = 0; j < m; j++) {
    const factor = scale(j);
    for (let i = j * rows; i < (j + 1) * rows; i++) matrix[i] *= factor;
  }
  return matrix;
}

export function columnSum(matrix: Float64Array, m: number): Float64Array {
  const rows = matrix.length / m;
  const sum = new Float64Array(rows);
  for (let j = 0; j < m; j++) for (let i = 0; i < rows; i++) sum[i] += matrix[j * rows + i];
  return sum;
}

const squaredLength = (values: Float64Array): number => dot(values, 0, values, 0, values.length);

function powersOf(matrix: Float64Array, m: number): Powers {
  return { ofColumns: squaredLength(matrix), ofSum: squaredLength(columnSum(matrix, m)) };
}

/** `power` multiplies XᵀX. */
export function buildEnvironment(
  design: Design,
  env: number,
  power: number,
  gains: Float64Array,
): Environment {
  const { m, rows, matrix, compact = matrix, orthogonal } = design;
  const scaled = (columns: Float64Array): Float64Array =>
    scaleColumns(columns, m, (j) => Math.sqrt(power) * gains[j]);
  const factor = once(() => scaled(orthogonal ? compact(env) : qrFactor(compact(env), m)));
  const powers = once((): Powers => {
    if (!orthogonal) return powersOf(m <= MOST_PREDICTORS ? factor() : scaled(compact(env)), m);
    const ofColumns = rows[env] * power * squaredLength(gains);
    return { ofColumns, ofSum: ofColumns };
  });
  return { factor, powers };
}

export function stackEnvironments(parts: readonly Environment[], m: number): Environment {
  const total = (name: keyof Powers): number => parts.reduce((sum, part) => sum + part.powers()[name], 0);
  const factors = (): Float64Array[] => parts.map((part) => part.factor());
  return {
    factor: once(() => qrFactor(stackRows(factors(), m), m)),
    powers: once(() => ({ ofColumns: total('ofColumns'), ofSum: total('ofSum') })),
  };
}

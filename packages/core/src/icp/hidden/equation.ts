import { cholesky, solveTransposed } from '../../numeric/dense/cholesky';
import { LuFactors } from '../../numeric/dense/lu';
import { dot, rowProducts, times, transposeTimes } from '../../numeric/dense/products';
import { identityMatrix, transposeInPlace } from '../../numeric/dense/square';
import { rowCount, type Sample } from '../sample';

/** Row i of an environment has the weight matrix Aᵢ = `matrix` − `own`·xᵢxᵢᵀ. */
interface EnvironmentWeights {
  start: number;
  end: number;
  matrix: Float64Array;
  own: number;
}

export interface PooledSolution {
  beta: Float64Array;
  /** By row, its part in the error of coefficient `j`, given the residuals. Their squares sum to its variance. */
  influences(j: number, residuals: Float64Array): Float64Array;
}

/**
 * Aᵢ is the mean of xxᵀ in row i's environment less that over all rows, both without row i. Two environments
 * give just as many equations as coefficients, so that any weights solve them, and none need be estimated.
 */
function blocksOf(x: Float64Array, m: number, sizes: readonly number[]): EnvironmentWeights[] {
  const n = rowCount(sizes);
  const total = identityMatrix(m);
  let end = 0;
  return sizes.map((size, e) => {
    const start = end;
    end += size;
    if (sizes.length === 2) {
      const matrix = total.map((entry) => (entry * (1 - 2 * e)) / size);
      return { start, end, matrix, own: 0 };
    }
    const matrix = transposeTimes(x, x, n, start, end).map(
      (sum, at) => sum / (size - 1) - total[at] / (n - 1),
    );
    return { start, end, matrix, own: 1 / (size - 1) - 1 / (n - 1) };
  });
}

/** The instruments zᵢ = Aᵢxᵢ. */
function instrumentsOf(x: Float64Array, m: number, blocks: EnvironmentWeights[]): Float64Array {
  const n = x.length / m;
  const [z, squares] = [new Float64Array(n * m), new Float64Array(n)];
  for (let j = 0; j < m; j++) for (let i = 0; i < n; i++) squares[i] += x[j * n + i] ** 2;
  for (const { start, end, matrix, own } of blocks) {
    for (let j = 0; j < m; j++) {
      z.set(times(x, n, matrix.subarray(j * m, (j + 1) * m), start, end), j * n + start);
      for (let i = start; i < end; i++) z[j * n + i] -= own * squares[i] * x[j * n + i];
    }
  }
  return z;
}

/**
 * At the causal β, the mean of x·r is the same in every environment, for the residuals r = y − xᵀβ. This pools
 * that as Σ zᵢrᵢ = 0. The predictors are whitened first, to L⁻¹x, so that their units do not weight the equations.
 * Matrices of n rows are column-major, and square ones row-major. Returns nothing if there is no one solution.
 */
export function solvePooledEquation(
  { predictors: m, sizes, values }: Sample,
  isCentred: boolean,
): PooledSolution | undefined {
  const n = rowCount(sizes);
  const x = values.slice(0, m * n);
  const lower = transposeTimes(x, x, n);
  if (cholesky(lower, m, lower) >= 0) return undefined;
  for (let j = 0; j < m; j++) {
    const explained = times(x, n, lower.subarray(j * m, j * m + j));
    for (let i = 0; i < n; i++) x[j * n + i] = (x[j * n + i] - explained[i]) / lower[j * m + j];
  }
  const blocks = blocksOf(x, m, sizes);
  const z = instrumentsOf(x, m, blocks);
  const system = new LuFactors(m, transposeTimes(z, x, n));
  const floor = 1e-15 * system.entries.reduce((most, entry) => Math.max(most, Math.abs(entry)), 0);
  system.factor();
  if (!system.entries.every((pivot, at) => at % (m + 1) !== 0 || Math.abs(pivot) > floor)) return undefined;
  // Coefficient j is hᵀZᵀy, for row j of L⁻ᵀ(ZᵀX)⁻¹ as h.
  const rows = system.solve(identityMatrix(m), m);
  transposeInPlace(rows, m);
  for (let k = 0; k < m; k++) solveTransposed(lower, m, rows, k * m);
  const beta = times(rows, m, transposeTimes(z, values.subarray(m * n), n));
  transposeInPlace(rows, m);
  const meanInstrument = transposeTimes(z, new Float64Array(n).fill(isCentred ? 1 / n : 0), n);

  /**
   * Row i's part is hᵀAᵢ(xᵢrᵢ − the mean of xr), less what it adds through the intercept, with the divisors nₑ − 1.
   *
   * Where Aᵢ is estimated, each pair of rows enters twice, once in each role, and the two terms covary. That counts
   * when environments differ little. It adds (K − 1)·tr(C²) for the covariance C of x·hᵀx and xr, so C's entries
   * follow the rows'.
   */
  function influences(coefficient: number, r: Float64Array): Float64Array {
    const h = rows.subarray(coefficient * m, (coefficient + 1) * m);
    const mean = transposeTimes(x, r, n).map((sum) => sum / n);
    const intercept = dot(meanInstrument, 0, h, 0, m);
    const [xh, xMean, zh] = [times(x, n, h), times(x, n, mean), times(z, n, h)];
    const parts = new Float64Array(n + m * m);
    for (const { start, end, matrix, own } of blocks) {
      const common = dot(h, 0, times(matrix, m, mean), 0, m);
      const scale = Math.sqrt((end - start) / (end - start - 1));
      for (let i = start; i < end; i++)
        parts[i] = scale * ((zh[i] - intercept) * r[i] - (common - own * xh[i] * xMean[i]));
    }
    if (blocks.length === 2) return parts;
    const [weighted, products] = [new Float64Array(n * m), new Float64Array(m * m)];
    for (let j = 0; j < m; j++) for (let i = 0; i < n; i++) weighted[j * n + i] = xh[i] * r[i] * x[j * n + i];
    rowProducts(x, weighted, m, n, 'full', products);
    const scale = Math.sqrt(blocks.length - 1) / n;
    for (let j = 0; j < m; j++) {
      for (let k = 0; k <= j; k++) {
        const entry = scale * (products[j * m + k] - (h[j] * mean[k] + h[k] * mean[j]) / 2);
        parts[n + j * m + k] = parts[n + k * m + j] = entry;
      }
    }
    return parts;
  }

  return { beta, influences };
}

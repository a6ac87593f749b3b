import { seededRng } from '../../numeric/rng';

/** Fixed design matrices, one per environment. Each is column-major with m columns, and new at each call. */
export interface Design {
  m: number;
  /** Samples, by environment. */
  rows: readonly number[];
  matrix(env: number): Float64Array;
  /** A smaller matrix with the same XᵀX, where one is known. */
  compact?(env: number): Float64Array;
  /** XᵀX = nI. */
  orthogonal?: boolean;
}

const ENTRY_STREAM = 1;
const GAIN_STREAM = 2;

/** A stream per column makes an entry independent of the design's size. */
function normalEntries(seed: number, env: number, n: number, m: number): Float64Array {
  const x = new Float64Array(n * m);
  for (let j = 0; j < m; j++) {
    const rng = seededRng(seed, ENTRY_STREAM, env, j);
    for (let i = 0; i < n; i++) x[j * n + i] = rng.standardNormal();
  }
  return x;
}

export function gaussianDesign(m: number, rows: readonly number[], seed: number): Design {
  return { m, rows, matrix: (env) => normalEntries(seed, env, rows[env], m) };
}

export function shiftedDesign(m: number, rows: readonly number[], seed: number, shift: number): Design {
  const matrix = (env: number): Float64Array => {
    const z = normalEntries(seed, env, rows[env], m);
    return env === 0 ? z : z.map((entry) => shift + (1 + shift) * entry);
  };
  return { m, rows, matrix };
}

/** Each column is drawn given the sum of those before it, which works for any `rho` ≥ −1/(m − 1). */
export function correlatedDesign(m: number, rows: readonly number[], seed: number, rho: number): Design {
  const matrix = (env: number): Float64Array => {
    const n = rows[env];
    const x = normalEntries(seed, env, n, m);
    const sums = x.slice(0, n);
    for (let j = 1; j < m; j++) {
      const slope = rho / (1 + (j - 1) * rho);
      const spread = Math.sqrt(Math.max(0, 1 - j * rho * slope));
      for (let i = 0; i < n; i++) {
        x[j * n + i] = slope * sums[i] + spread * x[j * n + i];
        sums[i] += x[j * n + i];
      }
    }
    return x;
  };
  return { m, rows, matrix };
}

/** Writes columns given by their coordinates in an orthonormal basis of cosines, the constant one last. */
function inCosineBasis(coordinates: Float64Array, m: number, n: number): Float64Array {
  const rank = coordinates.length / m;
  const x = new Float64Array(n * m);
  const cosine = new Float64Array(n);
  for (let axis = 0; axis < rank; axis++) {
    const frequency = (axis + 1) % n;
    const height = Math.sqrt((frequency === 0 ? 1 : 2) / n);
    for (let i = 0; i < n; i++) cosine[i] = height * Math.cos((Math.PI * (i + 0.5) * frequency) / n);
    for (let j = 0; j < m; j++) {
      const coordinate = coordinates[j * rank + axis];
      if (coordinate !== 0) for (let i = 0; i < n; i++) x[j * n + i] += coordinate * cosine[i];
    }
  }
  return x;
}

/** Columns of squared length n along unit vectors whose coordinates are `entry(axis, column)`. */
function regularDesign(
  m: number,
  rows: readonly number[],
  rank: number,
  entry: (axis: number, column: number) => number,
): Design {
  const compact = (env: number): Float64Array =>
    new Float64Array(rank * m).map((_, at) => Math.sqrt(rows[env]) * entry(at % rank, Math.floor(at / rank)));
  return { m, rows, compact, matrix: (env) => inCosineBasis(compact(env), m, rows[env]) };
}

/** Needs n ≥ m. */
export function orthogonalDesign(m: number, rows: readonly number[]): Design {
  return { ...regularDesign(m, rows, m, (axis, column) => (axis === column ? 1 : 0)), orthogonal: true };
}

/** The corners of a regular simplex around the origin. Needs m ≥ 2 and n ≥ m − 1. */
export function simplexDesign(m: number, rows: readonly number[]): Design {
  return regularDesign(m, rows, m - 1, (axis, column) => {
    const later = m - 1 - axis;
    const own = Math.sqrt((m * later) / ((m - 1) * (later + 1)));
    return column < axis ? 0 : column === axis ? own : -own / later;
  });
}

/** `columns[env][j]` holds the values of predictor j in one environment. */
export function givenDesign(columns: readonly (readonly (readonly number[])[])[]): Design {
  const rows = columns.map((env) => env[0].length);
  const m = columns[0].length;
  const matrix = (env: number): Float64Array => {
    const x = new Float64Array(rows[env] * m);
    for (let j = 0; j < m; j++) x.set(columns[env][j], j * rows[env]);
    return x;
  };
  return { m, rows, matrix };
}

/** Sizes uniform on [0.5, 1.5] with random signs. More predictors extend the list. */
export function randomGains(m: number, seed: number): Float64Array {
  const rng = seededRng(seed, GAIN_STREAM);
  return new Float64Array(m).map(() => (rng.int32() < 0 ? -1 : 1) * rng.uniform(0.5, 1.5));
}

/** A column-major matrix as a list of its n rows. */
export function rowsOf(columns: Float64Array, n: number): number[][] {
  return Array.from({ length: n }, (_, i) =>
    Array.from({ length: columns.length / n }, (_, j) => columns[j * n + i]),
  );
}

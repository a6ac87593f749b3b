import { sumOf } from '../numeric/sums';

/**
 * Observations grouped by environment: the first `sizes[0]` rows, then the next `sizes[1]`, and so on.
 * `values` holds one column after another: the `predictors`, then the target.
 */
export interface Sample {
  predictors: number;
  sizes: readonly number[];
  values: Float64Array;
}

export function rowCount(sizes: readonly number[]): number {
  return sumOf(sizes);
}

/** Subtracts from `values[start..end)` its mean, which is returned. Working from the first value cancels any offset. */
export function centre(values: Float64Array, start: number, end: number): number {
  const origin = values[start];
  let sum = 0;
  for (let i = start; i < end; i++) sum += values[i] - origin;
  const step = sum / (end - start);
  for (let i = start; i < end; i++) values[i] = values[i] - origin - step;
  return origin + step;
}

/** Gives each column mean 0 over all environments, which stands for the intercept. */
export function centreSample({ predictors, sizes, values }: Sample): void {
  const n = rowCount(sizes);
  for (let j = 0; j <= predictors; j++) centre(values, j * n, (j + 1) * n);
}

/** The first `size` of `members` are predictors' indices, ascending. Walks change one set in place. */
export interface Subset {
  members: Int32Array;
  size: number;
}

export function copyOf({ members, size }: Subset): Subset {
  return { members: members.slice(0, size), size };
}

import { InputError } from '@csweep/base';
import { type AnchorMethod, AnchorSolver, isCross } from '@csweep/core/anchor';
import { cholesky, submatrix } from '@csweep/core/numeric';
import type { AnchorData } from './anchor-data';
import { minimumOf } from './anchor-solution';
import type { Group } from './held-out';
import { about, type Moments, meanSquaredError, pooled } from './moments';

export interface CrossValidation {
  groups: { label: string; rows: number }[];
  /** For each λ that has a fit without every group: the mean squared errors on the held-out groups, and the largest. */
  errors: { lambda: number; group_mse: number[]; worst_group_mse: number }[];
}

/**
 * Of `count` columns from `start`, those that still vary, independently of the earlier ones, in the `rest` of the
 * rows. The indicator of a held-out group does not.
 */
function independentColumns(rest: Moments, all: Moments, start: number, count: number): number[] {
  const variance = ({ mean, covariance }: Moments, j: number): number => covariance[j * (mean.length + 1)];
  const varying = Array.from({ length: count }, (_, j) => start + j).filter(
    (j) => variance(rest, j) > 1e-9 * variance(all, j),
  );
  const lower = submatrix(rest.covariance, varying);
  cholesky(lower, varying.length, lower, 1e-9);
  return varying.filter((_, i) => lower[i * (varying.length + 1)] > 0);
}

/** By λ, the error on a group of the fit to all other rows; NaN if they have no fit. */
function errorsOn(
  { moments, label }: Group,
  data: AnchorData,
  method: AnchorMethod,
  lambdas: number[],
): number[] {
  const [p, q] = [data.x.length, data.t.length];
  const others = pooled(data.training, { ...moments, rows: -moments.rows });
  const rest = data.moments === data.training ? others : about(others);
  const [x, t, z] = [
    [0, p],
    [p + 1, q],
    [p + 1 + q, data.z.length],
  ].map(([start, count]) => independentColumns(rest, data.moments, start, count));
  if (isCross(method) && t.length !== z.length) {
    throw new InputError(
      `${data.scan.name}: without the group ${JSON.stringify(label)}, the two sets of proxies differ in rank. ` +
        'Choose other --groups.',
    );
  }
  const used = [...x, p, ...t, ...z];
  const solver = new AnchorSolver(t.length > 0 ? method : 'ols', x.length, t.length);
  solver.load(submatrix(rest.covariance, used));
  const mean = Float64Array.from(used, (j) => rest.mean[j]);
  return lambdas.map((lambda) => {
    const fit = minimumOf(solver, lambda, mean);
    if (fit === undefined) return Number.NaN;
    const c = new Array(p).fill(0);
    for (const [i, j] of x.entries()) c[j] = fit.c[i];
    return meanSquaredError(moments, c, fit.intercept);
  });
}

/** Holds out each group in turn, and chooses among ascending `lambdas` the first with the least worst-group error. */
export function crossValidate(
  data: AnchorData,
  method: AnchorMethod,
  lambdas: number[],
): { lambda: number; cv: CrossValidation } {
  const byGroup = data.groups.map((group) => errorsOn(group, data, method, lambdas));
  const errors = lambdas
    .map((lambda, i) => {
      const group_mse = byGroup.map((byLambda) => byLambda[i]);
      return { lambda, group_mse, worst_group_mse: Math.max(...group_mse) };
    })
    .filter(({ worst_group_mse }) => !Number.isNaN(worst_group_mse));
  const least = Math.min(...errors.map(({ worst_group_mse }) => worst_group_mse));
  // Rounding must not choose between equal fits.
  const best = errors.find(({ worst_group_mse }) => worst_group_mse <= least * (1 + 1e-9));
  if (best === undefined) {
    throw new InputError(
      `${data.scan.name}: no λ has a fit without each of the groups. Choose other --groups.`,
    );
  }
  const groups = data.groups.map(({ label, moments }) => ({ label, rows: moments.rows }));
  return { lambda: best.lambda, cv: { groups, errors } };
}

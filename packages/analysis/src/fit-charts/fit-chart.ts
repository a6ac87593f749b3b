import type { AnchorFit, ConfoundingFit, HiddenIcpFit, IcpFit } from '@csweep/fit';
import type { Spec } from '../chart/frame';
import { anchorPathChart } from './anchor-path';
import { intervalChart } from './intervals';
import { profileChart } from './profile';

export type DrawnFit = AnchorFit | AnchorFit[] | ConfoundingFit | IcpFit | HiddenIcpFit;

function anchorChart(fits: AnchorFit[]): Spec {
  const path = fits[0].path ?? fits.toSorted((a, b) => Number(a.lambda) - Number(b.lambda));
  if (path.length > 1) return anchorPathChart(path, fits[0].path ? fits : []);
  const [{ coefficients, intervals }] = fits;
  const estimates = Object.entries(intervals).map(([name, [lo, hi]]) => ({
    name,
    value: coefficients[name],
    lo,
    hi,
  }));
  return intervalChart(estimates, 'Coefficient', ['Estimates and 95% intervals.']);
}

/** With hidden confounders, a fit has coefficients and no `estimate`. */
function icpChart(fit: IcpFit | HiddenIcpFit): Spec {
  const estimate = 'estimate' in fit ? fit.estimate : undefined;
  const estimates = fit.variables.map((row) => ({
    ...row,
    value: 'coefficient' in row ? row.coefficient : undefined,
    marked: estimate?.includes(row.name),
  }));
  return intervalChart(estimates, 'Causal coefficient', [
    estimate === null ? 'The model is rejected.' : 'Confidence intervals.',
    ...(estimate?.length ? ['Orange: the direct causes that were found.'] : []),
  ]);
}

/** The usual picture of each kind of fit. */
export function fitChart(fit: DrawnFit): Spec {
  if (Array.isArray(fit)) return anchorChart(fit);
  if ('profile' in fit) return profileChart(fit);
  return 'variables' in fit ? icpChart(fit) : anchorChart([fit]);
}

import { fisherTail } from '../../numeric/fisher';
import { studentTailInverse } from '../../numeric/student';

/** Estimated from the residuals of a coefficient that is less by δ, the estimate's variance is uu + 2δ·ug + δ²·gg. */
export interface Growth {
  ug: number;
  gg: number;
}

/**
 * The test of 0 and the interval for an estimate whose variance, estimated from the fitted residuals, is `uu`. Where
 * environments differ little, that is far too small. So a value must also be rejected by the variance that its own
 * residuals give (Fieller's method). If values far away are not, the interval is infinite and nothing is rejected.
 */
export function fieller(
  estimate: number,
  uu: number,
  growths: Growth[],
  degrees: number,
  alpha: number,
): { p_value: number; lo: number; hi: number } {
  const square = studentTailInverse(alpha / 2, degrees) ** 2;
  let variance = uu;
  let below = Math.sqrt(square * uu);
  let above = below;
  for (const { ug, gg } of growths) {
    variance = Math.max(variance, estimate ** 2 * gg + Math.max(0, uu + 2 * estimate * ug));
    const leading = 1 / square - gg;
    const root = Math.sqrt(ug * ug + leading * uu);
    below = leading > 0 ? Math.max(below, (root + ug) / leading) : Infinity;
    above = leading > 0 ? Math.max(above, (root - ug) / leading) : Infinity;
  }
  const p_value = estimate === 0 ? 1 : fisherTail(estimate ** 2 / variance, 1, degrees);
  return { p_value, lo: estimate - below, hi: estimate + above };
}

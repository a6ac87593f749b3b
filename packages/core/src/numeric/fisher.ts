import betainc from '@stdlib/math-base-special-betainc';
import { normalTail } from './normal';

/** Past this in both degrees, `betainc` stops short of converging, and Paulson's cube-root formula is within 1e-8. */
const HUGE_DEGREES = 1e7;

/** Pr[F > f] for F with `numerator` and `denominator` degrees of freedom, accurate far into the tail. */
export function fisherTail(f: number, numerator: number, denominator: number): number {
  if (f <= 0) return 1;
  if (Math.min(numerator, denominator) > HUGE_DEGREES && f < Infinity) {
    const [a, b, root] = [2 / (9 * numerator), 2 / (9 * denominator), Math.cbrt(f)];
    return normalTail(((1 - b) * root - (1 - a)) / Math.sqrt(b * root * root + a));
  }
  const ratio = (f * numerator) / denominator;
  // The beta variable is given on the side where it is small, so that 1 − x is never rounded.
  return ratio > 1
    ? betainc(1 / (1 + ratio), denominator / 2, numerator / 2)
    : betainc(ratio / (1 + ratio), numerator / 2, denominator / 2, true, true);
}

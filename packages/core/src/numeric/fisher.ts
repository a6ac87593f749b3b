import betainc from '@stdlib/math-base-special-betainc';

/** Pr[F > f] for F with `numerator` and `denominator` degrees of freedom, accurate far into the tail. */
export function fisherTail(f: number, numerator: number, denominator: number): number {
  if (f <= 0) return 1;
  const ratio = (f * numerator) / denominator;
  // The beta variable is given on the side where it is small, so that 1 − x is never rounded.
  return ratio > 1
    ? betainc(1 / (1 + ratio), denominator / 2, numerator / 2)
    : betainc(ratio / (1 + ratio), numerator / 2, denominator / 2, true, true);
}

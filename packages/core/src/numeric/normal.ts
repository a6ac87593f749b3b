import erfc from '@stdlib/math-base-special-erfc';
import erfcinv from '@stdlib/math-base-special-erfcinv';
import erfcx from '@stdlib/math-base-special-erfcx';

/** Q(x) = Pr[Z > x], accurate far into the tail. */
export function normalTail(x: number): number {
  return erfc(x * Math.SQRT1_2) / 2;
}

/** ln Q(x), finite where Q(x) underflows. */
export function logNormalTail(x: number): number {
  return x < 5 ? Math.log(normalTail(x)) : Math.log(erfcx(x * Math.SQRT1_2) / 2) - (x * x) / 2;
}

/** The x with Q(x) = `tail`. */
export function normalTailInverse(tail: number): number {
  return Math.SQRT2 * erfcinv(2 * tail);
}

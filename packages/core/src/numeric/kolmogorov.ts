/** Samples whose sizes multiply to less than this get the exact distribution, as in R. */
const EXACT_BELOW = 10_000;

/**
 * The two-sided p-value of the two-sample Kolmogorov–Smirnov test on samples of sizes `a` and `b`.
 * `gap` is the whole number a·b·D. With ties the value is conservative.
 */
export function smirnovTail(gap: number, a: number, b: number): number {
  if (gap <= 0) return 1;
  return a * b < EXACT_BELOW ? exactTail(gap, a, b) : limitingTail(gap / Math.sqrt(a * b * (a + b)));
}

/** `crossed[j]` is the share of lattice paths to (i, j) that have reached the gap: no subtraction from 1. */
function exactTail(gap: number, a: number, b: number): number {
  const crossed = new Float64Array(b + 1);
  for (let i = 0; i <= a; i++) {
    for (let j = 0; j <= b; j++) {
      if (Math.abs(i * b - j * a) >= gap) crossed[j] = 1;
      else if (j > 0) crossed[j] = (i * crossed[j] + j * crossed[j - 1]) / (i + j);
    }
  }
  return crossed[b];
}

/** Kolmogorov's distribution. Below 1, one term of the dual series, as in R: within 4e-5 of p ≥ 0.27. */
function limitingTail(x: number): number {
  if (x < 1) return 1 - (Math.sqrt(2 * Math.PI) / x) * Math.exp(-(Math.PI ** 2) / (8 * x * x));
  let sum = 0;
  for (let k = 5; k >= 1; k--) sum = Math.exp(-2 * k * k * x * x) - sum;
  return 2 * sum;
}

const POWERS = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const SPLITTER = 2 ** 27 + 1;

/** a·b minus its rounded value, exactly (Dekker). */
function productError(a: number, b: number): number {
  const aHigh = SPLITTER * a - (SPLITTER * a - a);
  const bHigh = SPLITTER * b - (SPLITTER * b - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/**
 * The double nearest to (head·10^tailDigits + tail)·10^exponent, for whole numbers head < 2^53 and
 * tail < 10^tailDigits. NaN where this short way cannot be sure of the last bit.
 */
export function nearestDouble(head: number, tail: number, tailDigits: number, exponent: number): number {
  if (exponent < -22 || exponent > 22) return Number.NaN;
  // Both operands are exact, so the one rounding is the right one.
  if (tailDigits === 0) return exponent < 0 ? head / POWERS[-exponent] : head * POWERS[exponent];
  if (exponent > 0 || tailDigits > 9) return Number.NaN;
  const divisor = POWERS[-exponent];
  const high = head * POWERS[tailDigits];
  const low = productError(head, POWERS[tailDigits]) + tail;
  const quotient = high / divisor;
  const rest = (high - quotient * divisor - productError(quotient, divisor) + low) / divisor;
  const value = quotient + rest * (1 + 1e-9);
  return value === quotient + rest * (1 - 1e-9) ? value : Number.NaN;
}

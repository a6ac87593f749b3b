export const POWERS = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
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

/** How many of four bytes, of which the first is the lowest in `word`, are digits before any other byte. */
export function leadingDigits(word: number): number {
  const digits = word ^ 0x30303030;
  // Adding 0x76 sets the top bit of a byte over 9.
  const others = ((digits + 0x76767676) | digits) & 0x80808080;
  return (32 - Math.clz32(~others & (others - 1))) >> 3;
}

/** `head` with the first `count` bytes of `word` written after it as digits. */
export function withDigits(head: number, word: number, count: number): number {
  // In two steps, since a shift by 32 does nothing.
  const digits = ((word ^ 0x30303030) << (16 - 4 * count)) << (16 - 4 * count);
  const pairs = (Math.imul(digits, 10) + (digits >> 8)) & 0x00ff00ff;
  return head * POWERS[count] + ((pairs & 0xff) * 100 + (pairs >> 16));
}

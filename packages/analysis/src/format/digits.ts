import { isNumber } from '../rows';

const DEFAULT_DIGITS = 4;

function exponentOf(value: number): number {
  return Number(value.toExponential().split('e')[1]);
}

function scientific(value: number, digits: number): string {
  return value.toExponential(digits - 1).replace('+', '');
}

/** At most `digits` significant digits; whole numbers and the whole part of a number stay complete. */
export function significant(value: number, digits: number = DEFAULT_DIGITS): string {
  if (Number.isSafeInteger(value) || !Number.isFinite(value)) return String(value);
  const exponent = exponentOf(value);
  if (exponent < -4 || exponent > 14) return scientific(value, digits).replace(/\.?0*e/, 'e');
  return String(Number(value.toPrecision(Math.max(digits, exponent + 1))));
}

/** The fewest digits, from `least` up, at which different values still look different. */
export function digitsToTellApart(values: Iterable<unknown>, least: number = DEFAULT_DIGITS): number {
  const numbers = [...new Set(values)].filter(isNumber);
  let digits = least;
  while (digits < 17 && new Set(numbers.map((x) => significant(x, digits))).size < numbers.length) digits++;
  return digits;
}

/** Rounds to a multiple of 10^`place`, keeping at least one significant digit and any trailing zeros. */
function atPlace(value: number, place: number, isScientific: boolean): string {
  if (value === 0) return '0';
  const digitsOf = (x: number): number => Math.min(17, Math.max(1, exponentOf(x) - place + 1));
  const rounded = Number(value.toPrecision(digitsOf(value)));
  const last = Math.min(place, exponentOf(rounded));
  if (isScientific || last < place - 3) return scientific(rounded, digitsOf(rounded));
  return rounded.toFixed(Math.min(100, Math.max(0, -last)));
}

/** An estimate and its interval's ends, each down to the second digit of the interval's half-width. */
export function roundToInterval(value: number, lo: number, hi: number): [string, string, string] {
  if (!(hi > lo)) return [significant(value), significant(lo), significant(hi)];
  const place = exponentOf(hi / 2 - lo / 2) - 1;
  const size = exponentOf(Math.max(Math.abs(lo), Math.abs(hi)));
  const show = (x: number): string => atPlace(x, place, size < -4 || size > 8);
  return [show(value), show(lo), show(hi)];
}

import { InvalidArgumentError, Option } from 'commander';

/** Left out, the library's default applies. */
export function databaseOption(): Option {
  return new Option('--db <file>', 'the database (default: results.db)');
}

function numberParser(isValid: (value: number) => boolean, wanted: string): (text: string) => number {
  return (text) => {
    if (text.trim() !== '' && isValid(Number(text))) return Number(text);
    throw new InvalidArgumentError(`It must be ${wanted}.`);
  };
}

export const finiteNumber = numberParser(Number.isFinite, 'a number');

/** A parser for an option that takes a whole number of at least `least`. */
export function wholeNumber(least: number): (text: string) => number {
  return numberParser(
    (value) => Number.isSafeInteger(value) && value >= least,
    `a whole number of at least ${least}`,
  );
}

export function numberOrPercentage(text: string): number {
  return numberParser(Number.isFinite, 'a number, such as 1e-3 or 2%')(text.replace(/%$/, 'e-2'));
}

import { InvalidArgumentError, Option } from 'commander';

/** Left out, the library's default applies. */
export function databaseOption(): Option {
  return new Option('--db <file>', 'the database (default: results.db)');
}

/** A parser for an option that takes a whole number of at least `least`. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (Number.isSafeInteger(value) && value >= least) return value;
    throw new InvalidArgumentError(`It must be a whole number of at least ${least}.`);
  };
}

import { InputError } from '@csweep/base';
import { Option } from 'commander';

const VARIABLE = 'CSWEEP_REDIS_URL';

/** A URL with its password hidden, or true for the environment's. */
export type RedisFlag = string | true;

/** The URLs of the command line as they were typed, by their hidden form. */
const typed = new Map<string, string>();

export function redisOption(purpose: string): Option {
  return new Option('--redis [url]', `${purpose}, through this Redis (default URL: $${VARIABLE})`);
}

function hidden(word: string, previous: string | undefined): string {
  const [, flag = '', value] = /^(--[\w-]+=)?(.*)$/s.exec(word) as RegExpExecArray;
  const isUrl = flag ? flag === '--redis=' : previous === '--redis';
  if (!isUrl && !/^(redis|valkey)s?:/i.test(value)) return word;
  // As far as the last @, and any query, so that a mistyped URL gives nothing away either.
  const shown = value.replace(/^(\w+:\/\/)?.*@/s, '$1***@').replace(/\?.*/s, '?***');
  if (shown !== value) typed.set(shown, value);
  return flag + shown;
}

/** Takes passwords out of the arguments before anything reads them, so that nothing can repeat one. */
export function hidePasswords(): void {
  process.argv = process.argv.map((word, i, words) => hidden(word, words[i - 1]));
  if (typed.size > 0) process.title = ['csweep', ...process.argv.slice(2)].join(' ');
}

export function redisUrl(flag: RedisFlag): string {
  const url = flag === true ? process.env[VARIABLE] : (typed.get(flag) ?? flag);
  if (url) return url;
  throw new InputError(`there is no Redis URL. Give it as --redis redis://HOST:PORT, or in ${VARIABLE}.`);
}

/** What to give --redis in a command that is printed for the user to run. */
export function redisHint(flag: RedisFlag | undefined): { value?: RedisFlag; notes: string[] } {
  if (typeof flag !== 'string' || !typed.has(flag)) return { value: flag, notes: [] };
  return {
    value: true,
    notes: [`First set ${VARIABLE} to the Redis URL, whose password is not shown here.`],
  };
}

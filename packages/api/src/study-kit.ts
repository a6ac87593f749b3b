// All that most studies import. It is an entry of its own, so that their workers need not load the whole library.
export { InputError, IntractableError } from '@csweep/core/errors';
export { file } from '@csweep/sweep/file-param';
export { defineStudy } from '@csweep/sweep/study';
export * as z from 'zod';

// All that most studies import, so that their workers need not load the whole library.
import { file as ownFile } from '@csweep/sweep/file-param';
import { KIT_KEY, kitHolder } from './study/running-kit';

export { InputError, IntractableError } from '@csweep/core/errors';
export { defineStudy } from '@csweep/sweep/study';
export * as z from 'zod';

/**
 * A parameter that names an input file, relative to the sweep file. The study receives its text, or what `parse`
 * makes of it.
 */
export const file: typeof ownFile = kitHolder[Symbol.for(KIT_KEY)]?.file ?? ownFile;

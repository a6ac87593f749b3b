// The command, its workers and the library are separate bundles, each with its own classes. A study has to use
// those of the bundle that loads it, which leaves them in a global.
import type { file } from '@csweep/sweep/file-param';
import { RELEASE } from '../release';

export const KIT_KEY = `csweep ${RELEASE} study kit`;

export const kitHolder = globalThis as unknown as Record<symbol, { file: typeof file } | undefined>;

import { fileURLToPath } from 'node:url';
import type { Executor } from '@csweep/pool/executor';
import { LocalExecutor, type LocalOptions } from '@csweep/pool/local-executor';
import { studyId } from '@csweep/pool/task';
import { builtEntry } from '../release';
import type { OpenStudy } from '../study/open';
import type { RunSettings } from './options';

export function localExecutor(
  studies: OpenStudy[],
  options: Pick<LocalOptions, 'threads' | 'readFile' | 'onOutput'>,
): LocalExecutor {
  return new LocalExecutor({
    ...options,
    hostFile: fileURLToPath(builtEntry('host')),
    workerFile: builtEntry('worker').href,
    studies: Object.fromEntries(studies.map(({ shape, source }) => [studyId(shape), source])),
  });
}

/** Where a run's tasks go. */
export async function openExecutor(
  study: OpenStudy,
  readFile: (hash: string) => string,
  { workers, emit }: RunSettings,
): Promise<Executor> {
  return localExecutor([study], {
    threads: workers,
    readFile,
    onOutput: (text) => emit({ type: 'output', text }),
  });
}

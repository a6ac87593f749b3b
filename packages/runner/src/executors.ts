import { realpathSync } from 'node:fs';
import type { SharedStudy } from '@csweep/cluster';
import { availableCores, type Executor, LocalExecutor, type LocalOptions, studyId } from '@csweep/pool';
import type { RunSettings } from './options';
import type { OpenStudy } from './study/open';

/** Threads that can run these studies. `readFile` gives the input files. */
export function localExecutor(studies: OpenStudy[], options: LocalOptions): LocalExecutor {
  const sources = new Map(studies.map(({ ownShape, source }) => [studyId(ownShape), JSON.stringify(source)]));
  return new LocalExecutor({ ...options, readFile: (name) => sources.get(name) ?? options.readFile(name) });
}

export function sharedStudy({ ownShape, source }: OpenStudy): SharedStudy {
  return { ...ownShape, source: 'hash' in source ? source.hash : undefined };
}

/** Where a run's tasks go. */
export async function openExecutor(
  study: OpenStudy,
  readFile: (hash: string) => string,
  { db, workers, redis, emit }: RunSettings,
): Promise<Executor> {
  const local = localExecutor([study], {
    threads: workers,
    readFile,
    onOutput: (text) => emit({ type: 'output', text }),
  });
  if (!redis) return local;
  const { ClusterExecutor } = await import('@csweep/cluster');
  return new ClusterExecutor({
    address: redis,
    study: sharedStudy(study),
    hasUserCode: study.fingerprint.source !== undefined,
    // These trials count for nothing, so what they print is dropped.
    checker: localExecutor([study], { threads: availableCores(), readFile, onOutput() {} }),
    database: realpathSync(db),
    local: workers > 0 ? local : undefined,
    readFile,
    notify: (message) => emit({ type: 'notice', message }),
  });
}

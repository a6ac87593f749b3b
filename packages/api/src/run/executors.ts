import { realpathSync } from 'node:fs';
import type { Executor } from '@csweep/pool/executor';
import { LocalExecutor, type LocalOptions } from '@csweep/pool/local-executor';
import { studyId } from '@csweep/pool/task';
import { RELEASE } from '../release';
import type { OpenStudy } from '../study/open';
import { hostFiles } from './head-start';
import type { RunSettings } from './options';

export function localExecutor(
  studies: OpenStudy[],
  options: Pick<LocalOptions, 'threads' | 'host' | 'readFile' | 'onOutput'>,
): LocalExecutor {
  return new LocalExecutor({
    ...options,
    ...hostFiles(),
    studies: new Map(studies.map(({ shape, source }) => [studyId(shape), JSON.stringify(source)])),
  });
}

/** Where a run's tasks go. */
export async function openExecutor(
  study: OpenStudy,
  readFile: (hash: string) => string,
  { db, workers, host, redis, emit }: RunSettings,
): Promise<Executor> {
  const local = localExecutor([study], {
    threads: workers,
    host,
    readFile,
    onOutput: (text) => emit({ type: 'output', text }),
  });
  if (!redis) return local;
  const { ClusterExecutor } = await import('@csweep/cluster/cluster-executor');
  return new ClusterExecutor({
    address: redis,
    release: RELEASE,
    study: study.shape,
    database: realpathSync(db),
    local: workers > 0 ? local : undefined,
    readFile,
    notify: (message) => emit({ type: 'notice', message }),
  });
}

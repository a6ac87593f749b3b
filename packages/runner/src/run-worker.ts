import { InputError } from '@csweep/base';
import { parseRedisUrl } from '@csweep/cluster/address';
import { studyId } from '@csweep/pool';
import { BUILT_IN_STUDIES } from '@csweep/studies';
import { localExecutor, sharedStudy } from './executors';
import { checkedWorkers, type RunEvent } from './options';
import { compileModule, withModules } from './study/modules';
import { type OpenStudy, openStudy } from './study/open';

export interface WorkerOptions {
  /** The URL that the runs were given. */
  redis: string;
  /** Threads; by default the cores available. */
  workers?: number;
  /** The files of studies to run beside the built-in ones. Code is never taken from Redis. */
  studies?: readonly string[];
  /** The files of decoders that the runs' sweeps name. */
  decoders?: readonly string[];
  /** Hands the work back and stops. */
  signal?: AbortSignal;
  onEvent?(event: Extract<RunEvent, { type: 'notice' | 'output' }>): void;
}

const codeOf = ({ source }: OpenStudy): string => ('hash' in source ? source.hash : source.builtIn);

async function openStudies(files: readonly string[], decoders: readonly string[]): Promise<OpenStudy[]> {
  const studies = new Map<string, OpenStudy>();
  for (const file of files) {
    const study = await openStudy(file);
    const id = studyId(study.shape);
    if (codeOf(studies.get(id) ?? study) !== codeOf(study))
      throw new InputError(
        `${file} is a second, different study ${id}. Leave one out, or change its version.`,
      );
    studies.set(id, study);
  }
  const modules = await Promise.all(decoders.map((file) => compileModule(file)));
  const builtIn = await Promise.all(
    Object.keys(BUILT_IN_STUDIES).map(async (name) => withModules(await openStudy(name), modules)),
  );
  return [...studies.values(), ...builtIn.filter(({ shape }) => !studies.has(studyId(shape)))];
}

/** Lends this machine to every run on a Redis. It keeps no state, and resolves only after the signal. */
export async function runWorker(options: WorkerOptions): Promise<void> {
  const { onEvent, signal = new AbortController().signal } = options;
  const address = parseRedisUrl(options.redis);
  const threads = checkedWorkers(options.workers);
  const studies = await openStudies(options.studies ?? [], options.decoders ?? []);
  const { serveRuns } = await import('@csweep/cluster');
  const notify = (message: string): void => onEvent?.({ type: 'notice', message });
  const onOutput = (text: string): unknown => onEvent?.({ type: 'output', text });
  const names = studies.map(({ shape }) => studyId(shape)).join(', ');
  notify(`Lending ${threads} thread${threads === 1 ? '' : 's'} to runs on ${address.label}, for ${names}.`);
  await serveRuns({
    address,
    signal,
    notify,
    threads,
    studies: studies.map(sharedStudy),
    openPool: (readFile) => localExecutor(studies, { threads, readFile, onOutput }),
  });
}

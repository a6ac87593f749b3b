import { fileURLToPath } from 'node:url';
import { Host, type HostOptions } from '@csweep/pool/host';
import { builtEntry } from '../release';
import { type RunOptions, type RunSettings, withSettings } from './options';

export function hostFiles(): Pick<HostOptions, 'hostFile' | 'workerFile'> {
  return { hostFile: fileURLToPath(builtEntry('host.cjs')), workerFile: builtEntry('worker.cjs').href };
}

/** Like `withSettings`, but the workers start while `work` loads its modules and lays the sweep out. */
export function withHeadStart<T>(
  options: RunOptions,
  work: (settings: RunSettings) => Promise<T>,
): Promise<T> {
  return withSettings(options, async (settings) => {
    const { workers: threads } = settings;
    const host = threads > 0 ? new Host({ ...hostFiles(), threads, isolated: false }) : undefined;
    try {
      return await work({ ...settings, host });
    } finally {
      await host?.close();
    }
  });
}

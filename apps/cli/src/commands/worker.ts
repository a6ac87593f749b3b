import type { Command } from 'commander';
import { redisOption, redisUrl } from '../redis-url';
import { exitWhenStopped, writeError } from '../report/standard-error';
import { say } from '../report/words';
import { collect, type RunFlags, workersOption } from '../run-options';

type WorkerFlags = Pick<RunFlags, 'redis' | 'workers' | 'log'> & { study?: string[]; decoder?: string[] };

async function work(flags: WorkerFlags): Promise<void> {
  const { signalStatus, stopSignal } = await import('../run-session');
  const signal = stopSignal();
  const redis = redisUrl(flags.redis ?? true);
  const log =
    flags.log === undefined ? undefined : (await import('../report/event-log')).openEventLog(flags.log);
  await (await import('@csweep/runner')).runWorker({
    redis,
    workers: flags.workers,
    studies: flags.study,
    decoders: flags.decoder,
    signal,
    onEvent(event) {
      log?.(event);
      return event.type === 'notice' ? say(event.message) : writeError(event.text);
    },
  });
  process.exitCode = signalStatus(signal);
  exitWhenStopped(() => true);
}

export function workerCommand(program: Command): void {
  program
    .command('worker')
    .description('lend this machine to the runs on a Redis, until stopped')
    .addOption(redisOption('find runs'))
    .addOption(workersOption())
    .option('--study <file>', 'a study to run beside the built-in ones; may be repeated', collect)
    .option('--decoder <file>', "a decoder that the runs' sweeps name; may be repeated", collect)
    .option('--log <file>', 'append events to this file as JSON lines')
    .action(work);
}

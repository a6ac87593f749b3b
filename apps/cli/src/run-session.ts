import { constants } from 'node:os';
import { messageOf, parseDuration } from '@csweep/base';
import type { RunOptions, RunResult } from '@csweep/runner';
import { redisUrl } from './redis-url';
import { closingLines } from './report/closing-lines';
import { narrator } from './report/narrator';
import { progressDisplay } from './report/progress-display';
import { exitWhenStopped } from './report/standard-error';
import { say, shellWord } from './report/words';
import type { RunFlags } from './run-options';

const EXIT_STATUS = { complete: 0, failed: 1, broken: 1, 'time-limit': 75 };

function commandLine(): string {
  return ['csweep', ...process.argv.slice(2)].map(shellWord).join(' ');
}

/** Ctrl-C and SIGTERM abort the signal, with their name as its reason. A hang-up changes nothing, as under nohup. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => controller.abort(name));
  process.on('SIGHUP', () => {});
  return controller.signal;
}

/** The exit status once a `stopSignal` has been aborted. */
export function signalStatus(signal: AbortSignal): number {
  return 128 + constants.signals[signal.reason as NodeJS.Signals];
}

/** Runs trials on a command's behalf: progress, the log, signals, closing words and the exit status. */
export async function runSession<Result extends RunResult>(
  flags: RunFlags,
  run: (options: RunOptions) => Promise<Result>,
): Promise<Result> {
  const signal = stopSignal();
  const limit = flags.timeLimit === undefined ? Infinity : parseDuration('the time limit', flags.timeLimit);
  const redis = flags.redis === undefined ? undefined : redisUrl(flags.redis);
  const log =
    flags.log === undefined ? undefined : (await import('./report/event-log')).openEventLog(flags.log);
  const display = await progressDisplay();
  const narrate = narrator(display, flags.quiet ?? false);
  const onEvent: RunOptions['onEvent'] = (event) => {
    log?.(event);
    return narrate(event);
  };
  const result = await run({ ...flags, redis, signal, onEvent, command: commandLine() })
    .catch((error: unknown) => {
      log?.({ type: 'error', message: messageOf(error) });
      throw error;
    })
    .finally(() => {
      display.hide();
      exitWhenStopped(() => signal.aborted || process.uptime() > limit);
    });
  log?.({ type: 'end', ...result });
  if (!flags.quiet || result.outcome !== 'complete')
    for (const line of closingLines(result, flags)) say(line);
  process.exitCode = result.outcome === 'interrupted' ? signalStatus(signal) : EXIT_STATUS[result.outcome];
  return result;
}

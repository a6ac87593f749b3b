import { counted, formatDuration, grouped } from '@csweep/base';
import type { RunResult } from '@csweep/runner';
import { redisHint } from '../redis-url';
import type { RunFlags } from '../run-options';
import { shellWord } from './words';

/** How a run ended, and what to do next. */
export function closingLines(result: RunResult, flags: RunFlags): string[] {
  const { sweep, db, outcome, cells, done, failed, capped, errors, trials, seconds } = result;
  const command = (name: string, options: Record<string, unknown> = {}): string => {
    const given = Object.entries<unknown>({ db: db === 'results.db' ? undefined : db, ...options }).filter(
      ([, value]) => value !== undefined,
    );
    return [
      'csweep',
      name,
      sweep,
      ...given.flatMap(([flag, value]) => [`--${flag}`, ...(value === true ? [] : [String(value)])]),
    ]
      .map(shellWord)
      .join(' ');
  };
  const redis = redisHint(flags.redis);
  const resume = command('resume', {
    workers: flags.workers,
    'task-timeout': flags.taskTimeout,
    log: flags.log,
    redis: redis.value,
  });
  const state = `${grouped(done)} of ${counted(cells, 'cell')} done${failed > 0 ? `, ${failed} failed` : ''}`;
  const warnings = [
    ...(capped > 0 ? [`${counted(capped, 'cell')} ended at max_trials, short of the stop rule`] : []),
    ...(errors > 0 ? [`${counted(errors, 'trial')} threw`] : []),
  ].join(', and ');
  const summary =
    `${sweep}: ${state}; ran ${counted(trials, 'trial')} in ${formatDuration(seconds)}.` +
    (warnings && ` ${warnings}; see: ${command('status')}`);
  const retry = [`Debug one with: ${command('replay')}`, `Try them again with: ${resume} --retry-failed`];
  const next = {
    complete: [],
    failed: retry,
    broken: ['Stopped, because the first cells all failed.', ...retry],
    'time-limit': [`Stopped at the time limit and saved. Continue with: ${resume}`],
    interrupted: [`Interrupted and saved. Continue with: ${resume}`],
  };
  return [summary, ...next[outcome], ...(outcome === 'complete' ? [] : redis.notes)];
}

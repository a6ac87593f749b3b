import { counted, formatDuration, grouped } from '@csweep/base';
import { type SweepStatus, status } from '@csweep/results';
import { showPoint } from '@csweep/sweep';
import type { RowOptions } from '../output/row-options';
import { printSummary } from './summary-output';
import { unmetRuleLine } from './unmet-rule-line';
import { countsByKind, skippedCount, skippedLine, trialRate } from './words';

function activity({ live, queued, runs, pending, partial, secondsLeft }: SweepStatus): string {
  const left = secondsLeft ? `, about ${formatDuration(secondsLeft)} left` : '';
  if (live)
    return queued
      ? 'running: laying out its cells'
      : `running as process ${runs[0].pid} on ${runs[0].host}${left}`;
  return pending + partial > 0 ? `not running${left}; continue with \`csweep resume\`` : 'finished';
}

function errorLines({ trials, messages }: SweepStatus['errors']): string[] {
  const others = messages.reduce((left, group) => left - group.trials, trials);
  const lines = messages.map(
    ({ message, trials, cells, example, trial }) =>
      `${counted(trials, 'trial')} threw in ${counted(cells, 'cell')}, first trial ${trial} of ${showPoint(example) || 'the cell'}: ${message}`,
  );
  return others > 0 ? [...lines, `${counted(others, 'trial')} threw other errors`] : lines;
}

function linesOf(sweep: SweepStatus): string[] {
  const { cells, done, partial, pending, failed, shard } = sweep;
  const details = [
    `${counted(cells, 'cell')}: ${countsByKind({ done, partial, pending, failed })}`,
    `${counted(sweep.trials, 'trial')} in ${formatDuration(sweep.seconds)} of workers' time`,
    ...(sweep.capped > 0 ? [`${grouped(sweep.capped)} of the done cells ended at max_trials`] : []),
    ...sweep.unreachable.map(unmetRuleLine),
    ...errorLines(sweep.errors),
    ...sweep.skipped.map(skippedLine),
    ...sweep.workers.map(
      ({ name, threads, trialsPerSecond }) =>
        `worker ${name}: ${counted(threads, 'thread')}, ${trialRate(trialsPerSecond)}`,
    ),
    ...sweep.failures.map(
      ({ cells, example, message }) =>
        `${counted(cells, 'cell')} failed, first ${showPoint(example)}: ${message}`,
    ),
  ];
  const part = shard ? `, shard ${shard.index}/${shard.count}` : '';
  return [
    `${sweep.sweep} (${sweep.study}${part}): ${activity(sweep)}`,
    ...details.map((line) => `  ${line}`),
  ];
}

function rowOf({
  shard,
  skipped,
  secondsLeft,
  failures,
  errors,
  unreachable,
  workers,
  runs: _,
  ...counts
}: SweepStatus): object {
  const part = shard && `${shard.index}/${shard.count}`;
  return {
    ...counts,
    skipped: skippedCount(skipped),
    shard: part,
    seconds_left: secondsLeft,
    failures,
    errors,
    unreachable,
    workers,
  };
}

export function printStatus(sweep: string | undefined, options: RowOptions & { db?: string }): Promise<void> {
  const sweeps = status({ db: options.db, sweep });
  return printSummary(
    sweeps.length > 0 ? sweeps.flatMap(linesOf) : ['The database holds no sweep.'],
    sweeps.map(rowOf),
    options,
  );
}

import { sum } from '@csweep/analysis';
import { counted, formatDuration, grouped } from '@csweep/base';
import type { SweepStatus } from '@csweep/results';
import { showPoint } from '@csweep/sweep';
import type { JSX } from 'preact';
import { PlainTable } from './widgets';

const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

export function stateOf({ live, queued, pending, partial, failed }: SweepStatus): string {
  if (live) return 'running';
  if (queued) return 'queued';
  if (pending + partial > 0) return 'stopped';
  return failed > 0 ? 'finished with failures' : 'complete';
}

function figuresOf(status: SweepStatus): [label: string, value: string | false][] {
  const { live, secondsLeft, shard, runs } = status;
  const rate = live ? runs[0]?.progress?.trialsPerSecond : undefined;
  return [
    [
      `cells done${shard ? ` in shard ${shard.index}/${shard.count}` : ''}`,
      `${grouped(status.done)} of ${grouped(status.cells)}`,
    ],
    ...(['partial', 'failed', 'pending'] as const).map((state): [string, string | false] => [
      state,
      status[state] > 0 && grouped(status[state]),
    ]),
    ['ended at max_trials', status.capped > 0 && grouped(status.capped)],
    ['trials', compact.format(status.trials)],
    ['of computing', formatDuration(status.seconds)],
    ['trials a second', rate !== undefined && compact.format(rate)],
    ['left, roughly', Boolean(secondsLeft) && formatDuration(Number(secondsLeft))],
  ];
}

/** Every cell is partial within moments of the start, so only finished ones fill the bar. */
function Bar({ status }: { status: SweepStatus }): JSX.Element {
  return (
    <div
      class="bar"
      role="progressbar"
      aria-label="Cells done"
      aria-valuenow={status.done}
      aria-valuemax={status.cells}
    >
      {(['done', 'failed'] as const).map((state) => (
        <div
          key={state}
          class={state}
          title={`${grouped(status[state])} ${state}`}
          style={{ width: `${(100 * status[state]) / status.cells}%` }}
        />
      ))}
    </div>
  );
}

/** The commonest messages, and how many of `total` cells or trials have others. */
function Messages(props: {
  title: string;
  unit: 'cell' | 'trial';
  total: number;
  groups: { count: number; example: string; message: string }[];
}): JSX.Element {
  const { title, unit, total, groups } = props;
  const others = total - sum(groups.map(({ count }) => count));
  const rows = groups.map(({ count, example, message }) => ({
    key: message,
    cells: [grouped(count), example, message],
  }));
  return (
    <>
      <h2>{title}</h2>
      <PlainTable header={[unit === 'cell' ? 'Cells' : 'Trials', 'For example', 'Message']} rows={rows} />
      {others > 0 && (
        <p class="quiet">
          These are the commonest messages. Others account for {counted(others, `more ${unit}`)}.
        </p>
      )}
    </>
  );
}

export function Progress({ status }: { status: SweepStatus }): JSX.Element {
  const { workers, failures, errors, skipped, unreachable } = status;
  const workerRows = workers.map(({ name, threads, trialsPerSecond }) => ({
    key: name,
    cells: [name, grouped(threads), compact.format(trialsPerSecond)],
  }));
  const failed = failures.map(({ cells, example, message }) => ({
    count: cells,
    example: showPoint(example),
    message,
  }));
  const threw = errors.messages.map(({ trials, example, trial, message }) => ({
    count: trials,
    example: `${showPoint(example)} trial ${trial}`,
    message,
  }));
  return (
    <section class="progress">
      <div class="figures">
        {figuresOf(status).map(
          ([label, value]) =>
            value && (
              <div key={label} class="figure">
                <b>{value}</b> <span>{label}</span>
              </div>
            ),
        )}
      </div>
      <Bar status={status} />
      <div>
        {skipped.map(({ cells, reason }) => (
          <p key={reason} class="quiet">
            {grouped(cells)} skipped: {reason}
          </p>
        ))}
      </div>
      <div>
        {unreachable.map(({ cells, advice }) => (
          <p key={advice} class="quiet">
            {counted(cells, 'cell')} cannot meet the stop rule: {advice}
          </p>
        ))}
      </div>
      {workers.length > 0 && (
        <PlainTable header={['Worker', 'Threads', 'Trials a second']} rows={workerRows} />
      )}
      {status.failed > 0 && <Messages title="Failures" unit="cell" total={status.failed} groups={failed} />}
      {errors.trials > 0 && (
        <Messages title="Trials that threw" unit="trial" total={errors.trials} groups={threw} />
      )}
    </section>
  );
}

import { counted, formatDuration, grouped } from '@csweep/base';
import type { Progress, Skipped } from '@csweep/sweep';
import { writeError } from './standard-error';

const PREFIXES = ['', 'k', 'M', 'G', 'T'];

/** As in "1,200 done, 3 failed". */
export function countsByKind(counts: Record<string, number>): string {
  return Object.entries(counts)
    .map(([kind, count]) => `${grouped(count)} ${kind}`)
    .join(', ');
}

export function trialRate(rate: number): string {
  const step = Math.max(0, Math.min(PREFIXES.length - 1, Math.floor(Math.log10(rate) / 3)));
  return `${Number((rate / 1000 ** step).toPrecision(3))}${PREFIXES[step]} trials/s`;
}

export function progressLine({ cells, done, failed, trialsPerSecond, secondsLeft }: Progress): string {
  const parts = [
    `${grouped(done + failed)}/${counted(cells, 'cell')}${failed > 0 ? ` (${failed} failed)` : ''}`,
    trialRate(trialsPerSecond),
  ];
  if (secondsLeft !== null) parts.push(`about ${formatDuration(secondsLeft)} left`);
  return parts.join(', ');
}

export function skippedLine({ cells, reason }: Skipped): string {
  return `${counted(cells, 'cell')} skipped: ${reason}`;
}

export function shellWord(word: string): string {
  return /^[\w./=:,@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A line for standard error. Studies' messages must not steer the terminal. */
export function say(message: string): void {
  void writeError(`${message.replace(/[^\P{Cc}\n\t]/gu, '?')}\n`);
}

export function skippedCount(skipped: readonly Skipped[]): number {
  return skipped.reduce((total, { cells }) => total + cells, 0);
}

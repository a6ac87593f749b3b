import { type Duration, InputError, parseDuration } from '@csweep/base';
import { parseRedisUrl, type RedisAddress } from '@csweep/cluster/address';
import { availableCores } from '@csweep/pool';
import { type Changes, type Database, DEFAULT_DATABASE, type RunOutcome, type Totals } from '@csweep/store';
import { type Point, type Progress, parseShard, type Shard, type Skipped } from '@csweep/sweep';
import type { OpenStudy } from './study/open';

const DEFAULT_TASK_TIMEOUT = '1h';
const MOST_WORKERS = 1024;

export type RunEvent =
  /** Work is about to begin. `changes` is given when the sweep replaced one of its name. */
  | { type: 'start'; sweep: string; totals: Totals; skipped: Skipped[]; changes?: Changes }
  /** Sent after each commit: what it reports is on disk. */
  | { type: 'progress'; progress: Progress }
  | { type: 'failure'; params: Point; message: string }
  | { type: 'notice'; message: string }
  /** What the study printed. */
  | { type: 'output'; text: string };

export interface RunOptions {
  /** By default `results.db`, or a file of the shard's own. */
  db?: string;
  /** Threads on this machine; by default the cores available. With `redis`, 0 only coordinates. */
  workers?: number;
  /** The URL of a Redis through which `runWorker` on other machines joins in. */
  redis?: string;
  timeLimit?: Duration;
  /** The longest that one chunk of trials may take; by default an hour. */
  taskTimeout?: Duration;
  /** Such as `3/16`. */
  shard?: string;
  retryFailed?: boolean;
  /** Saves and stops. */
  signal?: AbortSignal;
  onEvent?(event: RunEvent): void;
  /** The command line, for the run's record. It must hold no secret. */
  command?: string;
}

export interface RunResult {
  sweep: string;
  db: string;
  outcome: RunOutcome;
  cells: number;
  done: number;
  failed: number;
  /** The done cells that ended at `max_trials` without meeting their rule. */
  capped: number;
  /** Trials that threw, as the study's `allowErrors` lets them. */
  errors: number;
  /** Of this run alone. */
  trials: number;
  seconds: number;
}

/** A run's options, checked and with their defaults. */
export interface RunSettings extends Pick<RunOptions, 'retryFailed' | 'command'> {
  db: string;
  workers: number;
  redis?: RedisAddress;
  taskTimeout: number;
  shard: Shard | null;
  /** Aborted by the caller's signal or by the time limit. */
  signal: AbortSignal;
  /** Why `signal` was aborted. */
  stopOutcome(): 'time-limit' | 'interrupted';
  emit(event: RunEvent): void;
}

/** What every step of a run works with. */
export interface Run {
  db: Database;
  study: OpenStudy;
  settings: RunSettings;
}

function databaseFor({ db, shard }: Pick<RunOptions, 'db' | 'shard'>): string {
  if (db === '' || db === ':memory:') throw new InputError(`the database must be a file, not "${db}".`);
  if (db !== undefined || shard === undefined) return db ?? DEFAULT_DATABASE;
  const { index, count } = parseShard(shard);
  return `results.shard-${index}-of-${count}.db`;
}

export function checkedWorkers(workers = availableCores(), least = 1): number {
  if (Number.isInteger(workers) && workers >= least && workers <= MOST_WORKERS) return workers;
  const zero = workers === 0 ? ' Only a run with --redis can do with 0.' : '';
  throw new InputError(
    `workers is ${workers}; it must be a whole number from ${least} to ${MOST_WORKERS}.${zero}`,
  );
}

/** Runs `work` with the time limit ticking. */
export async function withSettings<T>(
  options: RunOptions,
  work: (settings: RunSettings) => Promise<T>,
): Promise<T> {
  const { timeLimit, signal, retryFailed, command } = options;
  const deadline =
    timeLimit === undefined ? Infinity : Date.now() + 1000 * parseDuration('the time limit', timeLimit);
  const limit = new AbortController();
  const settings: RunSettings = {
    db: databaseFor(options),
    workers: checkedWorkers(options.workers, options.redis === undefined ? 1 : 0),
    redis: options.redis === undefined ? undefined : parseRedisUrl(options.redis),
    taskTimeout: parseDuration('the task time-out', options.taskTimeout ?? DEFAULT_TASK_TIMEOUT),
    shard: options.shard === undefined ? null : parseShard(options.shard),
    retryFailed,
    command,
    signal: signal ? AbortSignal.any([signal, limit.signal]) : limit.signal,
    stopOutcome: () => (signal?.aborted ? 'interrupted' : 'time-limit'),
    emit: (event) => options.onEvent?.(event),
  };
  // Looking at the clock, because one timer cannot span more than 24 days and stands still in a suspend.
  const watch = setInterval(() => Date.now() >= deadline && limit.abort(), 50);
  try {
    return await work(settings);
  } finally {
    clearInterval(watch);
  }
}

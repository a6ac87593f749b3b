import { parametersOf, type Row, toRow } from '@csweep/analysis';
import { InputError, OperationError } from '@csweep/base';
import { type ItemResult, TaskRunner } from '@csweep/pool';
import {
  cellsOf,
  type Database,
  DEFAULT_DATABASE,
  findSweep,
  openReader,
  resultsAt,
  type StoredResult,
  type SweepRecord,
  select,
  storedFile,
} from '@csweep/store';
import {
  bounderOf,
  type KeptBlock,
  type Point,
  resultColumns,
  type Standing,
  type StudyShape,
  trialCap,
  trialColumns,
  trialRows,
  unpackColumns,
  valueColumns,
} from '@csweep/sweep';
import { mapStack } from './study/compiled';
import { storedStudy } from './study/stored';
import { matchesStored } from './verify/compare-rerun';
import { revisionTest } from './verify/verify-sweep';

export interface ReplayOptions {
  db?: string;
  sweep?: string;
  /** An SQL condition. Of the cells that meet it, the first failed one is taken, or else the first. */
  where?: string;
  /** Run only this trial, counted from 1, and give its row as `trials` would. */
  trial?: number;
  /** Told which cell, before it runs. */
  onCell?(params: Point): void;
  /** Told the cell's failure, which names its trial, before the study's own error is thrown. */
  onFailure?(message: string): void;
  /** Told afterwards how the trials compare with those stored. */
  onCompared?(outcome: ReplayOutcome): void;
}

/** `revised`: the study has revised the cell since. `unknown`: too little is stored to tell. */
export type ReplayOutcome = 'matches' | 'differs' | 'revised' | 'unknown';

function chooseCell(
  db: Database,
  sweep: SweepRecord,
  where?: string,
): { stored: StoredResult; point: Point } {
  const parameters = parametersOf(sweep);
  const first = { columns: ['_position', ...parameters], orderBy: "state != 'failed'", limit: 1 };
  const [found] = select(db, cellsOf(db, sweep, where), first)();
  if (!found) throw new InputError(`no cell of ${sweep.name} meets --where ${where}.`);
  const [position, ...values] = found;
  return { stored: resultsAt(db, sweep, [Number(position)])[0], point: toRow(parameters, values) };
}

function checkTrial(trial: number, { rule }: StoredResult): void {
  if (Number.isSafeInteger(trial) && trial >= 1 && trial <= trialCap(rule)) return;
  throw new InputError(`--trial is ${trial}; this cell's stop rule allows trials 1 to ${trialCap(rule)}.`);
}

function lastTrialOf(block: KeptBlock, { metrics }: StudyShape, point: Point): Row {
  const values = unpackColumns(
    Buffer.from(block.values, 'base64'),
    block.count,
    valueColumns(metrics).length,
  );
  const rows = [...trialRows([], { ...block, values: values as Float64Array[] })];
  return { ...point, ...toRow(trialColumns(Object.keys(point), metrics), rows[rows.length - 1]) };
}

function rowOf(
  study: StudyShape,
  point: Point,
  { standing, seconds, setupSeconds, exact = [] }: ItemResult,
): Row {
  const { stoppedBy, trials, estimates } = standing as Standing;
  const values = [
    'done',
    stoppedBy,
    trials,
    seconds + setupSeconds,
    ...bounderOf(study)(estimates, exact),
    ...exact,
    null,
  ];
  return { ...point, ...toRow(resultColumns(study), values) };
}

/** Runs one stored cell from its first trial in this thread, and stores nothing. Throws what the study throws. */
export async function replayCell(options: ReplayOptions = {}): Promise<Row> {
  const { db: path = DEFAULT_DATABASE, trial, onFailure } = options;
  const db = openReader(path);
  try {
    const sweep = findSweep(db, options.sweep);
    const { stored, point } = chooseCell(db, sweep, options.where);
    const { key, params, rule } = stored;
    if (trial !== undefined) checkTrial(trial, stored);
    const study = await storedStudy(db, path, sweep);
    options.onCell?.(point);
    const fail = (message: string, error: unknown): never => {
      onFailure?.(message);
      if (error instanceof Error && 'code' in study.source)
        error.stack = mapStack(study.source, error.stack ?? '').stack;
      throw error;
    };
    let thrown: unknown;
    const explain = (error: unknown): string => {
      thrown = error;
      return study.explain(error);
    };
    const runner = new TaskRunner({ ...study, explain }, (hash) => storedFile(db, hash));
    if (trial !== undefined) {
      const outcome = await runner.runTrial({ key, params }, rule, trial - 1);
      return 'message' in outcome ? fail(outcome.message, thrown) : lastTrialOf(outcome, study.shape, point);
    }
    const item = { key, params, rule: 0, from: 0, to: trialCap(rule), checkpoint: null };
    const [result] = await runner.run(
      { rules: [{ ...rule, keep: false }], items: [item], sliceSeconds: Infinity, budgetSeconds: Infinity },
      () => {},
    );
    if (result.fault) fail(result.fault.message, thrown);
    if (result.standing?.failure)
      throw new OperationError(`${result.standing.failure}\nRerun that trial with --trial.`);
    const matches = matchesStored(study.shape, stored, result);
    const outcome = matches === undefined ? 'unknown' : matches ? 'matches' : 'differs';
    options.onCompared?.(revisionTest(db, study)(stored) ? 'revised' : outcome);
    return rowOf(study.shape, point, result);
  } finally {
    db.close();
  }
}

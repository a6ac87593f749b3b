import { existsSync } from 'node:fs';
import { placed } from '@csweep/base';
import {
  type Database,
  findStudy,
  NO_PRIORS,
  openReader,
  PriorResults,
  SweepLedger,
  type SweepRecord,
  storedTexts,
  totalsOf,
  unmetRulesOf,
} from '@csweep/store';
import {
  type OpenCell,
  type Point,
  type Shard,
  type Skipped,
  type StudyShape,
  type SweepDefinition,
  shardHolds,
  type UnmetRule,
  UnmetRules,
  withoutReferences,
} from '@csweep/sweep';
import { CellSample } from './cell-sample';
import { cellsOfSweep } from './layout/cells-of-sweep';
import { inputsFrom } from './layout/expand';
import { laidOutAlready } from './layout/lay-out';
import { openSweep } from './open-sweep';
import { type RunOptions, type RunSettings, withSettings } from './options';
import type { OpenStudy } from './study/open';
import { asStored } from './study/stored';
import type { SweepOverrides } from './sweep-file';
import { timeSample } from './time-sample';

/** What laying out, sending and storing a cell takes, however little it computes. */
const SECONDS_PER_CELL = 30e-6;

type Counts = Record<'new' | 'partial' | 'done' | 'failed', number>;

export interface Plan extends Counts {
  sweep: string;
  cells: number;
  skipped: Skipped[];
  workers: number;
  /** A rough guess from a short trial run of some cells; null if none of them finished a chunk. */
  seconds: number | null;
  /** Among the cells that have ended at `max_trials` and those of the trial run. */
  unreachable: UnmetRule[];
}

export type PlanOptions = Pick<RunOptions, 'db' | 'workers' | 'shard' | 'onEvent'> & SweepOverrides;

interface Survey {
  counts: Counts;
  /** Of the cells that need work. */
  sample: OpenCell[];
  skipped: Skipped[];
  /** The input files. */
  texts: ReadonlyMap<string, string>;
  /** Has been offered the cells that ended at `max_trials`. */
  unmet: UnmetRules;
}

const pointOf = (params: string) => (): Point => JSON.parse(withoutReferences(params));

function surveyStored(db: Database, sweep: SweepRecord): Survey {
  const totals = totalsOf(db, sweep);
  const ledger = new SweepLedger(db, sweep, totals, '');
  const sample = new CellSample();
  for (const state of ['pending', 'partial'] as const)
    if (totals[state] > 0) for (const cell of ledger.open(state, () => false)) sample.offer(cell);
  const { pending, partial, done, failed } = totals;
  return {
    texts: storedTexts(db, sweep.files),
    counts: { new: pending, partial, done, failed },
    sample: sample.drawn(),
    skipped: sweep.skipped,
    unmet: unmetRulesOf(db, sweep, { unfinished: false }),
  };
}

/** Makes every cell, which also checks it, and looks up what the database has of it. */
async function surveyGrid(
  cells: ReturnType<typeof cellsOfSweep>,
  study: StudyShape,
  db: Database | undefined,
  shard: Shard | null,
): Promise<Survey> {
  const studyId = db && findStudy(db, study)?.id;
  const priors = db && studyId ? new PriorResults(db, studyId, study) : undefined;
  const counts: Counts = { new: 0, partial: 0, done: 0, failed: 0 };
  const sample = new CellSample();
  const unmet = new UnmetRules(study.metrics);
  const { layout, texts } = await cells.each(({ key, params, rule }) => {
    if (!shardHolds(shard, key)) return;
    const { state, checkpoint } = priors?.find(key, rule) ?? NO_PRIORS;
    counts[state === 'pending' ? 'new' : state]++;
    if (state === 'done') unmet.offer(rule, checkpoint, pointOf(params));
    if (state === 'pending' || state === 'partial')
      sample.offer({ key, params, rule, checkpoint, exact: null });
  });
  return { counts, sample: sample.drawn(), skipped: layout.skipped, texts, unmet };
}

/** Runs the sample for a moment, and offers `unmet` what came of it. */
async function secondsPerCell(
  study: OpenStudy,
  { sample, texts, unmet }: Survey,
  settings: RunSettings,
): Promise<number | null> {
  const timing = await timeSample(study, sample, texts.values(), settings);
  for (const { id, rule, params } of sample.toSorted((a, b) => a.id - b.id))
    unmet.offer(rule, timing.unmet.get(id) ?? null, pointOf(params));
  return timing.secondsPerCell;
}

/** What `runSweep` would do. Writes nothing. */
export function planSweep(sweep: string | SweepDefinition, options: PlanOptions = {}): Promise<Plan> {
  return withSettings(options, async (settings) => {
    const { spec, folder, place, study: opened } = await openSweep(sweep, options);
    const db = existsSync(settings.db) ? openReader(settings.db) : undefined;
    try {
      const study = db ? asStored(db, opened) : opened;
      const { shard } = settings;
      // Outside a transaction, each look-up would take and release a lock. They jump about in an index.
      db?.exec('BEGIN; PRAGMA cache_size = -65536');
      const stored = db && laidOutAlready(db, spec, study, inputsFrom(folder));
      const survey = stored
        ? surveyStored(db, { ...stored, shard })
        : await surveyGrid(cellsOfSweep(spec, study, folder, settings.signal), study.shape, db, shard);
      db?.exec('COMMIT');
      const { counts, skipped } = survey;
      const open = counts.new + counts.partial;
      const each = open === 0 ? 0 : await secondsPerCell(study, survey, settings);
      const { workers } = settings;
      const seconds = each === null ? null : open * (each / workers + SECONDS_PER_CELL);
      const cells = open + counts.done + counts.failed;
      return {
        sweep: spec.name,
        cells,
        ...counts,
        skipped,
        workers,
        seconds,
        unreachable: survey.unmet.groups(),
      };
    } catch (error) {
      throw placed(place, error);
    } finally {
      db?.close();
    }
  });
}

import { existsSync } from 'node:fs';
import { placed } from '@csweep/core/errors';
import { seededRng } from '@csweep/core/numeric/rng';
import { Meter } from '@csweep/pool/meter';
import { openReader } from '@csweep/store/database';
import { PriorResults } from '@csweep/store/prior-results';
import { findStudy } from '@csweep/store/registry';
import { sqlCompiler } from '@csweep/store/sql-compiler';
import { Expansion } from '@csweep/sweep/expansion';
import { Fold } from '@csweep/sweep/fold';
import { hashOfText, type InputFiles } from '@csweep/sweep/input-files';
import type { Skipped } from '@csweep/sweep/layout';
import type { OpenCell } from '@csweep/sweep/ledger';
import { lotOf } from '@csweep/sweep/shard';
import type { SweepDefinition } from '@csweep/sweep/spec';
import type { StudyShape } from '@csweep/sweep/study-shape';
import type { OpenStudy } from '../study/open';
import { openStudy } from '../study/open';
import { readSweep, type SweepOverrides } from '../sweep-file';
import { filesOnDisk, visitCells } from './expand';
import { type RunOptions, type RunSettings, withSettings } from './options';
import { schedule } from './schedule';

const SAMPLE_CELLS = 48;
const TRIAL_RUN_MS = 1500;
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
}

export type PlanOptions = Pick<RunOptions, 'db' | 'workers' | 'shard' | 'onEvent'> & SweepOverrides;

/** Counts cells by what the database has of them, and draws an even sample of those that need work. */
async function survey(
  expansion: Expansion,
  { metrics }: StudyShape,
  priors: PriorResults | undefined,
  { shard }: RunSettings,
): Promise<[Counts, OpenCell[]]> {
  const counts: Counts = { new: 0, partial: 0, done: 0, failed: 0 };
  const sample: OpenCell[] = [];
  const rng = seededRng();
  await visitCells(expansion, undefined, ({ key, params, rule }) => {
    if (shard && lotOf(key) % shard.count !== shard.index - 1) return;
    const { own, donor } = priors?.find(key, rule) ?? {};
    const checkpoint = own?.state === 'done' ? null : JSON.parse((donor ?? own)?.checkpoint ?? 'null');
    const adopted = donor && (new Fold(metrics, rule, checkpoint).stoppedBy ? 'done' : 'partial');
    const state = adopted ?? (own && own.state !== 'pending' ? own.state : 'new');
    counts[state]++;
    if (state === 'done' || state === 'failed') return;
    const id = counts.new + counts.partial;
    const slot = id <= SAMPLE_CELLS ? id - 1 : rng.integer(id);
    if (slot < SAMPLE_CELLS) sample[slot] = { id, key, params, rule, checkpoint, seconds: 0, rows: 1 };
  });
  return [counts, rng.shuffle(sample)];
}

async function secondsPerCell(
  study: OpenStudy,
  sample: OpenCell[],
  inputs: InputFiles,
  settings: RunSettings,
): Promise<number | null> {
  const texts = new Map([...inputs.texts.values()].map((text) => [hashOfText(text), text]));
  const meter = new Meter({ cells: sample.length, done: 0, failed: 0 });
  await schedule(
    {
      study,
      meter,
      ledger: { open: (state) => (state === 'pending' ? sample : []).values(), update: () => {} },
      proven: true,
      readFile: (hash) => texts.get(hash) as string,
      onTick: () => {},
    },
    {
      ...settings,
      workers: Math.min(settings.workers, sample.length),
      signal: AbortSignal.timeout(TRIAL_RUN_MS),
    },
  );
  return meter.workPerCell;
}

/** What `runSweep` would do. Writes nothing. */
export function planSweep(sweep: string | SweepDefinition, options: PlanOptions = {}): Promise<Plan> {
  return withSettings(options, async (settings) => {
    const { spec, folder, place } = await readSweep(sweep, options);
    const study = await openStudy(spec.study);
    const db = existsSync(settings.db) ? openReader(settings.db) : undefined;
    try {
      const inputs = filesOnDisk(folder);
      const expansion = new Expansion(spec, study, inputs, sqlCompiler());
      const studyId = db && findStudy(db, study.shape);
      const [counts, sample] = await survey(
        expansion,
        study.shape,
        db && studyId ? new PriorResults(db, studyId) : undefined,
        settings,
      );
      const open = counts.new + counts.partial;
      const each = open === 0 ? 0 : await secondsPerCell(study, sample, inputs, settings);
      const { workers } = settings;
      const seconds = each === null ? null : open * (each / workers + SECONDS_PER_CELL);
      const cells = open + counts.done + counts.failed;
      return { sweep: spec.name, cells, ...counts, skipped: expansion.layout.skipped, workers, seconds };
    } catch (error) {
      throw placed(place, error);
    } finally {
      db?.close();
    }
  });
}

import { Meter } from '@csweep/pool';
import { type CellUpdate, hashOfText, type OpenCell, type SavedTally } from '@csweep/sweep';
import { computeCells } from './compute-cells';
import type { RunSettings } from './options';
import type { OpenStudy } from './study/open';

/** The wait for a first result, which includes starting an interpreter and its imports. */
const LONGEST_START_MS = 5000;
/** From that result on, new cells are offered for so long. Those already queued take about as long again. */
const NEW_CELLS_MS = 600;
/** Then the earliest cells go on. Their first trials also paid for loading and compiling, so they seemed far too slow. */
const SECOND_TURNS_MS = 1200;

export interface SampleTiming {
  /** Null if no cell finished a chunk. */
  secondsPerCell: number | null;
  /** By id, the tallies of the cells that have not met their stop rule. */
  unmet: Map<number, SavedTally | null>;
}

/** Runs some cells for a moment, and keeps nothing. `inputs` are the texts of their input files. */
export async function timeSample(
  study: OpenStudy,
  sample: OpenCell[],
  inputs: Iterable<string>,
  settings: RunSettings,
): Promise<SampleTiming> {
  const texts = new Map(Array.from(inputs, (text) => [hashOfText(text), text]));
  const meter = new Meter({ cells: sample.length, done: 0, failed: 0 });
  const unmet: SampleTiming['unmet'] = new Map();
  const over = new AbortController();
  let timer = setTimeout(() => over.abort(), LONGEST_START_MS).unref();
  let newCellsEnd = Infinity;

  function* open(state: 'pending' | 'partial'): Generator<OpenCell> {
    for (const cell of state === 'pending' ? sample : []) if (performance.now() < newCellsEnd) yield cell;
  }

  function update({ id, state, stoppedBy, tally, checkpoint }: CellUpdate): void {
    unmet.set(id, state === 'partial' || stoppedBy === 'max_trials' ? (tally ?? checkpoint) : null);
    if (newCellsEnd < Infinity) return;
    newCellsEnd = performance.now() + NEW_CELLS_MS;
    clearTimeout(timer);
    timer = setTimeout(() => over.abort(), NEW_CELLS_MS + SECOND_TURNS_MS).unref();
  }

  const readFile = (hash: string): string => texts.get(hash) as string;
  await computeCells(
    { study, meter, ledger: { open, update }, proven: true, readFile, onTick: () => {} },
    { ...settings, workers: Math.min(settings.workers, sample.length), signal: over.signal },
  );
  return { secondsPerCell: meter.workPerCell, unmet };
}

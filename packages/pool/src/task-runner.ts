import { IntractableError } from '@csweep/base';
import {
  type AnySimulator,
  type Binding,
  type Chunk,
  ChunkRunner,
  checkCanPair,
  chunkSizesOf,
  type ExactDefinition,
  type ExactValue,
  exactDefinitions,
  Fold,
  inTrial,
  isBatch,
  type KeptBlock,
  KeptWriter,
  keepsValues,
  keptTrialsLimit,
  keyWords,
  type LoadedStudy,
  type Point,
  paramBinder,
  type StopRule,
  storedInputs,
  trialCap,
  UnsupportedTrialsError,
  valueColumns,
} from '@csweep/sweep';
import { dispose, type PreparedCell, PreparedCells } from './prepared-cells';
import type { Fault, Item, ItemResult, Task } from './task';

/** An item ends early once it has kept this many values, so that its result stays a small message. */
const KEPT_VALUES_PER_ITEM = 2 ** 20;
/** Two trials show whether a batch records each one or their total. */
const PROBE_TRIALS = 2;
const LONGEST_MESSAGE = 2000;

/** Told before each chunk starts, so that a hang or a crash can be laid at one cell's door. */
export type OnChunk = (item: number, trial: number) => void;

type Work = Omit<Task, 'study' | 'timeoutSeconds'>;

const now = (): number => performance.now() / 1000;

function checkedExact(name: string, value: unknown): ExactValue {
  if (value == null) return null;
  if (typeof value === 'string' || Number.isFinite(value)) return value as ExactValue;
  throw new Error(`the exact value "${name}" is ${value}; it must be a finite number, a text or null`);
}

/** Runs one study's tasks in this thread. */
export class TaskRunner {
  private readonly bind: (given: Point) => Binding;
  private readonly chunks: ChunkRunner;
  private readonly exact: [string, ExactDefinition<never>][];
  private readonly prepared = new PreparedCells();
  /** How many values a trial gives. */
  private readonly width: number;

  constructor(
    private readonly loaded: LoadedStudy,
    readFile: (hash: string) => string,
  ) {
    this.bind = paramBinder(loaded.study, storedInputs(readFile), { copies: true });
    this.chunks = new ChunkRunner(loaded.shape.metrics);
    this.width = valueColumns(loaded.shape.metrics).length;
    this.exact = exactDefinitions(loaded.study);
  }

  async run(task: Work, onChunk: OnChunk): Promise<ItemResult[]> {
    const deadline = now() + task.budgetSeconds;
    const results: ItemResult[] = [];
    do results.push(await this.runItem(task, results.length, deadline, onChunk));
    while (results.length < task.items.length && now() < deadline);
    return results;
  }

  /** Disposes of the simulators that are still prepared. */
  close(): Promise<void> {
    return this.prepared.clear();
  }

  private async runItem(task: Work, index: number, deadline: number, onChunk: OnChunk): Promise<ItemResult> {
    const item = task.items[index];
    const rule = task.rules[item.rule];
    const fold =
      item.checkpoint === undefined ? undefined : new Fold(this.loaded.shape.metrics, rule, item.checkpoint);
    const result: ItemResult = {
      next: item.from,
      seconds: 0,
      setupSeconds: 0,
      chunks: fold ? undefined : [],
    };
    const keptEnd = keepsValues(rule) ? keptTrialsLimit(this.width) : 0;
    const kept = item.from < keptEnd ? new KeptWriter(item.from, this.width) : undefined;
    const end = kept ? Math.min(item.to, item.from + KEPT_VALUES_PER_ITEM / this.width) : item.to;
    const started = now();
    let cell: PreparedCell | undefined;
    this.chunks.trial = -1;
    try {
      onChunk(index, item.from);
      if (item.fresh) await this.prepared.drop(item.key);
      cell = this.prepared.take(item.key) ?? (await this.prepare(item));
      if (fold && !item.exact && this.exact.length > 0) result.exact = this.exactValues(item);
      const chunk = this.firstChunk(cell, item, rule, kept);
      if (item.probe && rule.keep && 'batch' in cell.simulator)
        await this.chunks.run(cell.simulator, { ...chunk, count: Math.min(PROBE_TRIALS, cell.sizes(0)) });
      const ready = now();
      result.setupSeconds = ready - started;
      const until = Math.min(deadline, ready + task.sliceSeconds);
      while (result.next < end && !fold?.ended) {
        onChunk(index, result.next);
        const size = cell.sizes(result.next);
        chunk.first = result.next;
        chunk.count = Math.min(size, item.to - result.next);
        const pending = this.chunks.run(cell.simulator, chunk);
        if (pending instanceof Promise) await pending;
        const { tally } = this.chunks;
        fold?.add(tally, size);
        result.chunks?.push(tally.save());
        result.next += tally.trials;
        if (now() >= until && !('chunk' in cell.simulator && cell.simulator.hasReadAhead)) break;
      }
    } catch (error) {
      result.fault = this.faultOf(error, result.next);
    }
    result.kept = kept?.block(Math.min(result.next, keptEnd));
    const isOver = fold?.ended || result.fault || item.probe;
    if (cell && !isOver) await this.prepared.put(item.key, cell);
    else if (cell?.simulator.dispose) await dispose(cell);
    result.seconds = now() - started - result.setupSeconds;
    result.standing = fold?.standing();
    return result;
  }

  private firstChunk(
    { simulator, sizes }: PreparedCell,
    item: Pick<Item, 'key' | 'from' | 'to'>,
    rule: StopRule,
    kept?: KeptWriter,
  ): Chunk {
    const paired = rule.paired === true;
    if (paired) checkCanPair(simulator);
    if (item.from % sizes(item.from) !== 0)
      throw new Error(
        "chunkSize has changed since this cell's trials were stored. Restore it, or raise the study's version",
      );
    const toleratesBefore = rule.allow_errors ? Infinity : 0;
    const key = keyWords(item.key, paired);
    return { key, first: item.from, count: 0, paired, readAheadTo: item.to, sizes, toleratesBefore, kept };
  }

  private faultOf(error: unknown, at: number): Fault {
    const { trial } = this.chunks;
    const message = this.loaded.explain(error).slice(0, LONGEST_MESSAGE);
    return {
      at,
      message: trial < 0 ? message : inTrial(trial + 1, message),
      intractable: error instanceof IntractableError,
      unsupported: error instanceof UnsupportedTrialsError,
    };
  }

  /**
   * The values of one trial, counted from 0, which end the block. Unless it is paired, the earlier trials of its
   * chunk run too, since it draws where they left off. An error in it is a fault, whatever the rule allows.
   */
  async runTrial(
    item: Pick<Item, 'key' | 'params'>,
    rule: StopRule,
    trial: number,
  ): Promise<KeptBlock | Fault> {
    let cell: PreparedCell | undefined;
    try {
      cell = await this.prepare(item);
      const size = cell.sizes(trial);
      const from = trial - (trial % size);
      const first = rule.paired ? trial : from;
      const to = isBatch(cell.simulator) ? Math.min(from + size, trialCap(rule)) : trial + 1;
      const kept = new KeptWriter(first, this.width);
      const chunk = this.firstChunk(cell, { key: item.key, from, to }, rule, kept);
      await this.chunks.run(cell.simulator, { ...chunk, first, count: to - first, toleratesBefore: trial });
      return kept.block(trial + 1) as KeptBlock;
    } catch (error) {
      return this.faultOf(error, trial);
    } finally {
      if (cell) await dispose(cell);
    }
  }

  private async prepare(item: Pick<Item, 'params'>): Promise<PreparedCell> {
    const { study } = this.loaded;
    const { params } = this.bind(JSON.parse(item.params));
    const sizes = chunkSizesOf(study, () => params);
    const simulator = (await study.prepare(params)) as AnySimulator;
    if (
      typeof simulator !== 'object' ||
      simulator === null ||
      !('trial' in simulator || 'batch' in simulator || 'chunk' in simulator)
    ) {
      throw new Error('prepare must return { trial: (rng) => … } or { batch: (rng, trials, record) => … }');
    }
    return { simulator, sizes };
  }

  private exactValues(item: Item): ExactValue[] {
    const { params } = this.bind(JSON.parse(item.params));
    return this.exact.map(([name, { value }]) => checkedExact(name, value(params as never)));
  }
}

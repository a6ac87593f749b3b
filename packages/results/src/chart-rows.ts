import {
  axesOf,
  type ChartOptions,
  checkSomeRows,
  exactBeside,
  FAILED_COLUMN,
  inMemory,
  MOST_POINTS,
  meanPointTest,
  noteColumn,
  type Outline,
  parametersOf,
  type Row,
  toRow,
  withEnds,
} from '@csweep/analysis';
import { type Database, namesOf, type SweepRecord, select, skippedWhere } from '@csweep/store';
import { isBareName, listOf, pickColumns } from './pick-columns';
import { type CellOptions, shownRelation } from './query';

const CHANNELS = ['x', 'y', 'color', 'series', 'facet'] as const;

type WrittenChannels = Pick<ChartOptions, (typeof CHANNELS)[number]>;

export interface ChartRows {
  /** With the computed columns, and only the skipped cells that the filter may have selected. */
  sweep: Outline;
  rows: Row[];
  /** With each expression replaced by its column's name. */
  channels: WrittenChannels;
}

/** Reads what a chart of `together`, which is this sweep and any others, needs of it. The chart checks the names. */
export function readChartRows(
  db: Database,
  sweep: SweepRecord,
  together: Outline,
  options: Omit<CellOptions, 'sweep'> & WrittenChannels,
): ChartRows {
  const { where, over, summary } = options;
  let { relation } = shownRelation(db, sweep, { where, over, summary });
  const outline = {
    ...sweep,
    columns: [...sweep.columns],
    computed: [] as string[],
    skipped: skippedWhere(db, sweep, where),
  };
  const [x, y, color, series, facet] = CHANNELS.map((channel) =>
    listOf(options[channel]).map((written) => {
      if (isBareName(written)) return written;
      const picked = pickColumns(db, sweep, relation, `--${channel}`, [written]);
      const [{ name, reads }] = picked.computed;
      relation = picked.relation;
      const isParameter =
        channel !== 'y' && channel !== 'color' && reads.every((each) => parametersOf(sweep).includes(each));
      if (isParameter) outline.columns.push({ name, role: 'derived' });
      else outline.computed.push(name);
      return name;
    }),
  );
  const [{ name: first }] = together.study.metrics;
  const measures = [...y.filter((name) => !parametersOf(together).includes(name)), ...color];
  const drawn =
    measures.length > 0 ? measures : [first, ...(y.length === 0 ? exactBeside(sweep, first) : [])];
  const wanted = new Set([
    ...[...x, ...drawn].flatMap(withEnds),
    ...[...y, ...series, ...facet, ...axesOf(together)],
    ...parametersOf(sweep, 'derived'),
    ...(over === undefined ? ['state'] : ['cells', 'unfinished', noteColumn(sweep)]),
  ]);
  const names = namesOf(relation);
  const columns = [
    ...names.filter((name) => wanted.has(name)),
    ...(over === undefined ? [] : [FAILED_COLUMN]),
  ];
  const read = select(db, relation, { columns, limit: MOST_POINTS + 1 });
  const rows = Array.from(read(), (values) => toRow(columns, values));
  checkSomeRows(rows);
  return {
    sweep: outline,
    rows: over === undefined ? rows : rows.filter(meanPointTest(sweep, over, inMemory(rows))),
    channels: {
      x: x.length > 0 ? x.join() : undefined,
      y,
      color: color.length > 0 ? color.join() : undefined,
      series,
      facet,
    },
  };
}

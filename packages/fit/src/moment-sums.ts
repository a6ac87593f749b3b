import { GramSums, packedIndex } from '@csweep/core/numeric';
import type { Moments } from './moments';
import type { Term, Variable } from './variable';

/** Of the rows with one label: their number, each number's sum, and the counts of each earlier variable's levels. */
interface LevelSums {
  rows: number;
  sums: Float64Array;
  counts: number[][];
}

/**
 * Sums of products of variables over some rows. Numbers are measured from the mean of their first rows, so a large
 * offset costs no digits. Labels are counted by level and never spread into indicator columns.
 */
class MomentSums {
  private rows = 0;
  /** Rows that wait for a full batch, column after column: the numbers, then the labels' codes. */
  private readonly batch: Float64Array;
  private waiting = 0;
  private readonly origins: number[] = [];
  private readonly sums: Float64Array;
  /** The lower triangle, row after row. */
  private readonly products: Float64Array;
  private readonly byLevel: LevelSums[][];

  /** `gram` is work space. */
  constructor(
    private readonly numeric: Variable[],
    private readonly labelled: Variable[],
    private readonly gram: GramSums,
  ) {
    const width = numeric.length;
    this.batch = new Float64Array((width + labelled.length) * gram.batchRows);
    this.sums = new Float64Array(width);
    this.products = new Float64Array(packedIndex(width, 0));
    this.byLevel = labelled.map(() => []);
  }

  add(columns: Variable['values'][], row: number): void {
    const { batch } = this;
    const { batchRows } = this.gram;
    for (let j = 0, at = this.waiting; j < columns.length; j++, at += batchRows) batch[at] = columns[j][row];
    if (++this.waiting === batchRows) this.addBatch();
  }

  private column(j: number): Float64Array {
    const start = j * this.gram.batchRows;
    return this.batch.subarray(start, start + this.waiting);
  }

  private addBatch(): void {
    const { gram, origins, products, waiting } = this;
    const columns = this.numeric.map((_, j) => this.column(j));
    for (const [j, values] of columns.entries()) {
      origins[j] ??= gram.setColumn(j, values, 0) / waiting;
      this.sums[j] += gram.setColumn(j, values, origins[j]);
    }
    gram.addBatch(waiting, products);
    for (let a = 0; a < this.labelled.length; a++) this.addLabels(a, columns);
    this.rows += waiting;
    this.waiting = 0;
  }

  private addLabels(a: number, columns: Float64Array[]): void {
    const earlier = this.labelled.slice(0, a).map((_, b) => this.column(columns.length + b));
    const levels = Array.from(this.column(columns.length + a), (code) => {
      this.byLevel[a][code] ??= {
        rows: 0,
        sums: new Float64Array(columns.length),
        counts: earlier.map(() => []),
      };
      return this.byLevel[a][code];
    });
    for (const [row, level] of levels.entries()) {
      level.rows++;
      for (let j = 0; j < columns.length; j++) level.sums[j] += columns[j][row] - this.origins[j];
      for (let b = 0; b < a; b++)
        level.counts[b][earlier[b][row]] = (level.counts[b][earlier[b][row]] ?? 0) + 1;
    }
  }

  /** An indicator whose `level` is −1 never occurs. */
  of(terms: Term[]): Moments {
    if (this.waiting > 0) this.addBatch();
    const { rows, byLevel, products } = this;
    const slots = terms.map(({ variable, level }) => {
      const at = (level === undefined ? this.numeric : this.labelled).indexOf(variable);
      return { at, level, sum: level === undefined ? this.sums[at] : (byLevel[at][level]?.rows ?? 0) };
    });
    type Slot = (typeof slots)[number];

    const product = (a: Slot, b: Slot): number => {
      if (a.level === undefined)
        return b.level === undefined ? products[packedIndex(a.at, b.at)] : product(b, a);
      if (b.level === undefined) return byLevel[a.at][a.level]?.sums[b.at] ?? 0;
      if (a.at === b.at) return a.level === b.level ? a.sum : 0;
      return a.at < b.at ? product(b, a) : (byLevel[a.at][a.level]?.counts[b.at][b.level] ?? 0);
    };

    const size = terms.length;
    const covariance = new Float64Array(size * size);
    for (let i = 0; i < size; i++) {
      for (let j = 0; j <= i; j++) {
        const entry = (product(slots[i], slots[j]) - (slots[i].sum * slots[j].sum) / rows) / rows;
        covariance[i * size + j] = covariance[j * size + i] = entry;
      }
    }
    const mean = slots.map(({ at, level, sum }) => sum / rows + (level === undefined ? this.origins[at] : 0));
    return { rows, mean: Float64Array.from(mean), covariance };
  }
}

/** Sums of products for each group of rows, in memory that does not grow with the rows. */
export class GroupedSums {
  private readonly numeric: Variable[];
  private readonly labelled: Variable[];
  private readonly gram: GramSums;
  private readonly groups: MomentSums[] = [];

  constructor(variables: Variable[]) {
    this.numeric = variables.filter(({ isLabel }) => !isLabel);
    this.labelled = variables.filter(({ isLabel }) => isLabel);
    this.gram = new GramSums(this.numeric.length);
  }

  /** The variables' current values, as `add` takes them. */
  current(): Variable['values'][] {
    return [...this.numeric, ...this.labelled].map(({ values }) => values);
  }

  /** Adds each row to its group. Groups are numbered from 0, and in the end each must have a row. */
  add(groupOf: (row: number) => number = () => 0, columns = this.current()): void {
    const { groups } = this;
    for (let row = 0; row < columns[0].length; row++) {
      const group = groupOf(row);
      groups[group] ??= new MomentSums(this.numeric, this.labelled, this.gram);
      groups[group].add(columns, row);
    }
  }

  /** By group. */
  *of(terms: Term[]): Generator<Moments> {
    for (const group of this.groups) yield group.of(terms);
  }
}

import { InputError } from '@csweep/core/errors';
import type { Term, Variable } from './variable';

export interface Moments {
  mean: Float64Array;
  /** Row-major, with the divisor n. */
  covariance: Float64Array;
}

/** Adds the products of columns i and i + 1 with j and j + 1 to `sums`. Four at once halve the reading. */
function addProducts(columns: Float64Array[], i: number, j: number, sums: Float64Array): void {
  const [a, b, c, d] = [columns[i], columns[i + 1], columns[j], columns[j + 1]];
  let [ac, ad, bc, bd] = [0, 0, 0, 0];
  for (let row = 0; row < a.length; row++) {
    ac += a[row] * c[row];
    ad += a[row] * d[row];
    bc += b[row] * c[row];
    bd += b[row] * d[row];
  }
  const at = i * columns.length + j;
  sums[at] += ac;
  sums[at + 1] += ad;
  sums[at + columns.length] += bc;
  sums[at + columns.length + 1] += bd;
}

/** Subtracts `origin` from each value, and returns their sum. */
function shift(values: Float64Array, origin: number): number {
  let sum = 0;
  for (let row = 0; row < values.length; row++) {
    values[row] -= origin;
    sum += values[row];
  }
  return sum;
}

/**
 * Sums of products of variables, part by part. Numbers are measured from their first part's mean, so a large
 * offset costs no digits. Labels are counted by level and never spread into indicator columns.
 */
export class MomentSums {
  private rows = 0;
  private readonly numeric: Variable[];
  private readonly labelled: Variable[];
  private readonly origins: number[] = [];
  private readonly sums: Float64Array;
  /** The lower triangle, over an even number of columns. */
  private readonly products: Float64Array;
  private readonly width: number;
  /** By label variable and level: the sum of each number, then the counts of each earlier variable's levels. */
  private readonly byLevel: { sums: Float64Array; counts: number[][] }[][];

  constructor(variables: Variable[]) {
    this.numeric = variables.filter(({ isLabel }) => !isLabel);
    this.labelled = variables.filter(({ isLabel }) => isLabel);
    this.width = this.numeric.length + (this.numeric.length % 2);
    this.sums = new Float64Array(this.width);
    this.products = new Float64Array(this.width ** 2);
    this.byLevel = this.labelled.map(() => []);
  }

  /** Takes in the variables' current values, and shifts their numbers in place. */
  add(): void {
    const columns = this.numeric.map(({ values }) => values as Float64Array);
    const rows = (columns[0] ?? this.labelled[0].values).length;
    for (const [j, values] of columns.entries()) {
      this.origins[j] ??= shift(values, 0) / rows;
      this.sums[j] += shift(values, this.origins[j]);
    }
    for (let a = 0; a < this.labelled.length; a++) this.addLabels(a, columns);
    if (columns.length < this.width) columns.push(columns[0]);
    for (let i = 0; i < this.width; i += 2) {
      for (let j = 0; j <= i; j += 2) addProducts(columns, i, j, this.products);
    }
    this.rows += rows;
  }

  private addLabels(a: number, columns: Float64Array[]): void {
    const codes = this.labelled[a].values;
    const levels = this.byLevel[a];
    const earlier = this.labelled.slice(0, a);
    while (levels.length < this.labelled[a].levels.length) {
      levels.push({ sums: new Float64Array(columns.length), counts: earlier.map(() => []) });
    }
    for (const [j, values] of columns.entries()) {
      for (let row = 0; row < codes.length; row++) levels[codes[row]].sums[j] += values[row];
    }
    for (const [b, other] of earlier.entries()) {
      for (const { counts } of levels) while (counts[b].length < other.levels.length) counts[b].push(0);
      for (let row = 0; row < codes.length; row++) levels[codes[row]].counts[b][other.values[row]]++;
    }
  }

  /** An indicator whose `level` is −1 never occurs. `file` is for messages. */
  of(terms: Term[], file: string): Moments {
    const { rows, width, byLevel } = this;
    const slots = terms.map(({ variable, level }) => ({
      at: (level === undefined ? this.numeric : this.labelled).indexOf(variable),
      level,
      sum: level === undefined ? this.sums[this.numeric.indexOf(variable)] : (variable.counts[level] ?? 0),
    }));
    type Slot = (typeof slots)[number];

    const product = (a: Slot, b: Slot): number => {
      if (a.level === undefined) {
        if (b.level !== undefined) return product(b, a);
        return this.products[Math.max(a.at, b.at) * width + Math.min(a.at, b.at)];
      }
      if (b.level === undefined) return byLevel[a.at][a.level]?.sums[b.at] ?? 0;
      if (a.at === b.at) return a.level === b.level ? a.sum : 0;
      return a.at < b.at ? product(b, a) : (byLevel[a.at][a.level]?.counts[b.at][b.level] ?? 0);
    };

    const covariance = new Float64Array(terms.length ** 2);
    for (const [i, a] of slots.entries()) {
      for (const [j, b] of slots.entries()) {
        covariance[i * terms.length + j] = (product(a, b) - (a.sum * b.sum) / rows) / rows;
      }
      const variance = covariance[i * terms.length + i];
      if (!(variance < 1e140) || (terms[i].variable.varies && a.level === undefined && variance < 1e-140)) {
        throw new InputError(
          `${file}: column ${JSON.stringify(terms[i].name)} varies by over 1e70 or under 1e-70. Change its unit.`,
        );
      }
    }
    const mean = slots.map(({ at, level, sum }) => sum / rows + (level === undefined ? this.origins[at] : 0));
    return { mean: Float64Array.from(mean), covariance };
  }
}

/** The square part of a row-major matrix of order `size` that starts at `start` on its diagonal. */
export function blockOf(matrix: Float64Array, start: number, count: number): Float64Array {
  const size = Math.sqrt(matrix.length);
  return new Float64Array(count * count).map(
    (_, at) => matrix[(start + Math.floor(at / count)) * size + start + (at % count)],
  );
}

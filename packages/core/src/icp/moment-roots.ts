import { cholesky } from '../numeric/dense/cholesky';
import { GramSums, packedIndex } from '../numeric/dense/gram';
import { qrFactor } from '../numeric/dense/qr';
import { centre, rowCount, type Sample } from './sample';

/** A column that keeps this share of its sum of squares, given those before it, keeps about 12 digits. */
const INDEPENDENT = 1e-4;
const FEW_ENVIRONMENTS = 6;

/**
 * Each environment's means and centred moments, as a few made-up rows with the same inner products as the
 * real ones. Regressions on these cost nothing in n and, unlike those on XᵀX, do not square the condition number.
 *
 * A column of `values` has a block of `height` entries per environment: √nₑ times the mean, then that
 * column of a square root of the centred moments. Columns are ordered as in `Sample`.
 */
export class MomentRoots {
  readonly rows: number;
  readonly height: number;
  /** The length of a column. */
  readonly dimension: number;
  readonly values: Float64Array;
  private readonly root: Float64Array;
  private gram?: GramSums;
  private scratch = new Float64Array(0);

  constructor(
    readonly predictors: number,
    readonly sizes: readonly number[],
  ) {
    this.rows = rowCount(sizes);
    this.height = predictors + 2;
    this.dimension = this.height * sizes.length;
    this.values = new Float64Array((predictors + 1) * this.dimension);
    this.root = new Float64Array((predictors + 1) ** 2);
  }

  /** Takes the moments of a sample of this shape. Unless the sample is centred, call `centre` next. */
  measure(sample: Sample): this {
    const { sizes } = this;
    for (let e = 0, start = 0; e < sizes.length; start += sizes[e++]) {
      if (!this.rootOfProducts(sample, e, start)) this.rootOfRows(sample, e, start);
      this.setRoot(e, this.root);
    }
    return this;
  }

  /** The quick way, which squares the condition number. It returns false where that could matter. */
  private rootOfProducts(sample: Sample, e: number, start: number): boolean {
    const { rows, height, dimension, values, root } = this;
    const [size, columns] = [this.sizes[e], this.predictors + 1];
    if (size < 4 * columns) return false;
    this.gram ??= new GramSums(columns);
    const { gram } = this;
    const products = new Float64Array(packedIndex(columns, 0));
    const sums = new Array<number>(columns).fill(0);
    for (let from = start; from < start + size; from += gram.batchRows) {
      const count = Math.min(gram.batchRows, start + size - from);
      for (let j = 0, at = from; j < columns; j++, at += rows)
        sums[j] += gram.setColumn(j, sample.values.subarray(at, at + count), sample.values[j * rows + start]);
      gram.addBatch(count, products);
    }
    for (let i = 0; i < columns; i++) {
      values[i * dimension + e * height] =
        Math.sqrt(size) * (sample.values[i * rows + start] + sums[i] / size);
      for (let j = 0; j <= i; j++)
        root[i * columns + j] = products[packedIndex(i, j)] - (sums[i] * sums[j]) / size;
    }
    cholesky(root, columns, root);
    return sums.every((_, j) => root[j * columns + j] ** 2 > INDEPENDENT * products[packedIndex(j, j)]);
  }

  private rootOfRows(sample: Sample, e: number, start: number): void {
    const { rows, height, dimension, values } = this;
    const [size, columns] = [this.sizes[e], this.predictors + 1];
    const block = this.matrix(size);
    for (let j = 0; j < columns; j++) {
      block.set(sample.values.subarray(j * rows + start, j * rows + start + size), j * size);
      values[j * dimension + e * height] = Math.sqrt(size) * centre(block, j * size, (j + 1) * size);
    }
    qrFactor(block, columns, this.root);
  }

  /** Sets an environment's centred moments from their square root, a square matrix of the first `columns`. */
  setRoot(e: number, root: Float64Array, columns = this.predictors + 1): void {
    const { height, dimension, values } = this;
    for (let j = 0; j < columns; j++) {
      const start = j * dimension + e * height + 1;
      for (let i = 0; i < columns; i++) values[start + i] = root[j * columns + i];
    }
  }

  /**
   * Writes for the first `count` environments a square root of the centred moments outside each, a square matrix
   * by columns. Many environments are halved, and each half sees the rest as one, so the work is not quadratic.
   */
  outside(outs: readonly Float64Array[], count = this.sizes.length): void {
    const { predictors, sizes, height, dimension, values } = this;
    if (count <= FEW_ENVIRONMENTS) {
      for (let e = 0; e < count; e++) outs[e].set(this.rootWithout(e, e + 1));
      return;
    }
    for (const [from, to] of [
      [0, count >> 1],
      [count >> 1, count],
    ]) {
      const own = sizes.slice(from, to);
      const rest = this.rows - rowCount(own);
      const half = new MomentRoots(predictors, [...own, rest]);
      for (let j = 0; j <= predictors; j++) {
        const column = values.subarray(j * dimension, (j + 1) * dimension);
        const sum = sizes.reduce(
          (total, size, e) => (e >= from && e < to ? total : total + Math.sqrt(size) * column[e * height]),
          0,
        );
        half.values.set(column.subarray(from * height, to * height), j * half.dimension);
        half.values[j * half.dimension + own.length * height] = sum / Math.sqrt(rest);
      }
      half.setRoot(own.length, this.rootWithout(from, to));
      half.outside(outs.slice(from, to), own.length);
    }
  }

  /** For all environments but those from `from` up to `to`. The next call overwrites it. */
  private rootWithout(from: number, to: number): Float64Array {
    const { sizes, height, dimension, values } = this;
    const columns = this.predictors + 1;
    const rest = this.matrix(dimension - (to - from) * height);
    for (let j = 0, at = 0; j < columns; j++) {
      for (let e = 0; e < sizes.length; e++) {
        if (e >= from && e < to) continue;
        for (let i = 0; i < height; i++) rest[at++] = values[j * dimension + e * height + i];
      }
    }
    centreBlocks(rest, sizes.toSpliced(from, to - from), height);
    return qrFactor(rest, columns, this.root);
  }

  /** Gives each column from `first` on mean 0 over all environments. */
  centre(first = 0): void {
    centreBlocks(this.values, this.sizes, this.height, first * this.dimension);
  }

  /** Scratch space for this many rows of every column. */
  private matrix(rows: number): Float64Array {
    const length = rows * (this.predictors + 1);
    if (this.scratch.length < length) this.scratch = new Float64Array(length);
    return this.scratch.length === length ? this.scratch : this.scratch.subarray(0, length);
  }
}

function centreBlocks(values: Float64Array, sizes: readonly number[], height: number, start = 0): void {
  const rows = rowCount(sizes);
  for (let column = start; column < values.length; column += height * sizes.length) {
    let sum = 0;
    for (let e = 0; e < sizes.length; e++) sum += Math.sqrt(sizes[e]) * values[column + e * height];
    for (let e = 0; e < sizes.length; e++) values[column + e * height] -= (Math.sqrt(sizes[e]) * sum) / rows;
  }
}

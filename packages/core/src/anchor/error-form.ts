import { Matrix } from 'ml-matrix';
import { dot } from '../numeric/dense/products';
import { flatten, type MatrixRows } from '../numeric/matrix-rows';
import type { LinearCausalModel } from './model';
import type { Intervention } from './model-spec';

/** wᵀFw, from the lower triangle of a row-major covariance F. */
function form(matrix: Float64Array, w: Float64Array): number {
  let sum = 0;
  for (let i = 0, row = 0; i < w.length; i++, row += w.length) {
    const before = dot(matrix, row, w, 0, i);
    sum += (2 * before + matrix[row + i] * w[i]) * w[i];
  }
  return Math.max(0, sum);
}

/** The parts of a model's risk, for many predictors and with no allocation. */
export class ErrorForm {
  /** s². */
  noise = 0;
  /** bᵀμ − α and bᵀΣb, under the intervention. */
  bias = 0;
  spread = 0;
  /** The largest risk over all v with E[vvᵀ] ⪯ bound. */
  worst = 0;
  private readonly residualCov: Float64Array;
  private readonly effects: Float64Array;
  private readonly mean: Float64Array;
  private readonly cov: Float64Array;
  private readonly bound: Float64Array;
  private readonly b: Float64Array;

  constructor(model: LinearCausalModel, { mean, cov }: Required<Intervention>, bound: MatrixRows) {
    this.residualCov = flatten(model.residualCov);
    this.effects = flatten(new Matrix(model.effects).transpose().to2DArray());
    this.mean = Float64Array.from(mean);
    this.cov = flatten(cov);
    this.bound = flatten(bound);
    this.b = new Float64Array(mean.length);
  }

  /** Sets the parts for the error wᵀ(X, Y) − α. */
  measure(w: Float64Array, offset: number): void {
    const { effects, mean, b } = this;
    let bias = -offset;
    for (let a = 0, row = 0; a < b.length; a++, row += w.length) {
      b[a] = dot(effects, row, w, 0, w.length);
      bias += b[a] * mean[a];
    }
    this.noise = form(this.residualCov, w);
    this.bias = bias;
    this.spread = form(this.cov, b);
    const reach = Math.sqrt(form(this.bound, b)) + Math.abs(offset);
    this.worst = this.noise + reach * reach;
  }
}

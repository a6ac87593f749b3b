import { apply, flatten, type Matrix, sandwich, type Vector } from '../numeric/small-matrix';
import type { LinearCausalModel } from './model';

/** wᵀFw for w = (−c, 1), where the row-major F runs over (X, Y). */
function form(matrix: Float64Array, c: Float64Array): number {
  const p = c.length;
  let sum = matrix[p * (p + 1) + p];
  for (let i = 0; i < p; i++) {
    let row = -2 * matrix[p * (p + 1) + i];
    for (let j = 0; j < p; j++) row += matrix[i * (p + 1) + j] * c[j];
    sum += row * c[i];
  }
  return Math.max(0, sum);
}

/** The parts of a model's risk under one distribution of the anchors, for many predictors and no allocation. */
export class ErrorForm {
  private readonly still: Float64Array;
  private readonly moving: Float64Array;
  private readonly means: Float64Array;

  constructor(model: LinearCausalModel, mean: Vector, cov: Matrix) {
    this.still = flatten(model.residualCov);
    this.moving = flatten(sandwich(model.effects, cov));
    this.means = Float64Array.from(apply(model.effects, mean));
  }

  /** s². */
  noise(c: Float64Array): number {
    return form(this.still, c);
  }

  /** bᵀΣb. */
  spread(c: Float64Array): number {
    return form(this.moving, c);
  }

  /** bᵀμ − α. */
  bias(c: Float64Array, offset: number): number {
    let bias = this.means[c.length] - offset;
    for (let i = 0; i < c.length; i++) bias -= c[i] * this.means[i];
    return bias;
  }
}

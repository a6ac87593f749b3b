import { inverseColumn } from '../../../numeric/dense/cholesky';
import { dot } from '../../../numeric/dense/products';
import { normalTail } from '../../../numeric/normal';
import type { Split } from '../split';
import type { HalfSpaces } from './half-spaces';

/** Slack j is how far estimate j lies on its right side of ½. The support only sets which side that is. */
export class ThresholdHalfSpaces implements HalfSpaces {
  /** R⁻¹ by rows, and their squared lengths. */
  private readonly inverse: Float64Array;
  private readonly variances: Float64Array;

  constructor(
    private readonly m: number,
    factor: Float64Array,
  ) {
    this.inverse = new Float64Array(m * m);
    this.variances = new Float64Array(m).map((_, j) =>
      inverseColumn(factor, m, j, this.inverse.subarray(j * m)),
    );
  }

  count(): number {
    return this.m;
  }

  measure(_: Split, slacks: Float64Array, variances: Float64Array): boolean {
    slacks.fill(0.5);
    variances.set(this.variances);
    return true;
  }

  evaluate({ causes }: Split, noise: Float64Array, slacks: Float64Array): void {
    const { m, inverse } = this;
    for (let j = 0; j < m; j++) slacks[j] = 0.5 - dot(inverse, j * m + j, noise, j, m - j);
    for (const j of causes) slacks[j] = 1 - slacks[j];
  }

  direction({ causes }: Split, j: number, out: Float64Array): void {
    const { m, inverse } = this;
    const sign = causes.includes(j) ? -1 : 1;
    for (let i = j; i < m; i++) out[i] += sign * inverse[j * m + i];
  }

  worstUnion(_: number | undefined, sigma: number): number {
    return this.variances.reduce((sum, variance) => sum + normalTail(0.5 / Math.sqrt(variance) / sigma), 0);
  }
}

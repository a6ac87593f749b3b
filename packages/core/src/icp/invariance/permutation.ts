import { PickedSum } from './saddlepoint';

/** Groups per square root of a standard deviation from the mean. Grouping then loses about 0.2% of the variance. */
const FINENESS = 12;

/** The distribution of a sum over rows drawn at random without replacement, for one list of values at a time. */
export class PermutationTail {
  private readonly counts: Float64Array;
  private readonly sums: Float64Array;
  private readonly picked = new PickedSum();
  private spread = 1;

  constructor(private readonly rows: number) {
    // No value lies more than √rows standard deviations from the mean.
    const groups = 2 * Math.ceil(FINENESS * rows ** 0.25 + 1);
    this.counts = new Float64Array(groups);
    this.sums = new Float64Array(groups);
  }

  /** Takes the values, or their magnitudes, whose mean and standard deviation are given. Close ones are merged. */
  load(values: Float64Array, magnitudes: boolean, mean: number, spread: number): void {
    const { counts, sums } = this;
    const middle = counts.length / 2;
    const scale = 1 / spread;
    this.spread = spread;
    counts.fill(0);
    sums.fill(0);
    for (let i = 0; i < values.length; i++) {
      const z = ((magnitudes ? Math.abs(values[i]) : values[i]) - mean) * scale;
      const group = (middle + (FINENESS * z) / Math.sqrt(Math.abs(z) + 1e-300)) | 0;
      counts[group]++;
      sums[group] += z;
    }
  }

  /** Twice the chance that `size` rows sum to at least this far from their expectation, on the same side. */
  twoSided(size: number, deviation: number): number {
    const { counts, sums, picked, rows } = this;
    const side = deviation > 0 ? 1 : -1;
    let largest = 0;
    picked.clear();
    for (let i = 0, left = size; i < counts.length; i++) {
      const group = side > 0 ? counts.length - 1 - i : i;
      if (counts[group] === 0) continue;
      const value = (side * sums[group]) / counts[group];
      const taken = Math.min(left, counts[group]);
      picked.add(counts[group], value, size / rows);
      largest += taken * value;
      left -= taken;
    }
    return Math.min(1, 2 * picked.upperTail(size, Math.min(largest, Math.abs(deviation) / this.spread)));
  }
}

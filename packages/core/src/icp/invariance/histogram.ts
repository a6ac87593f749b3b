import { PickedSum } from './saddlepoint';

/** Groups per standard deviation. */
const FINENESS = 10;

/** Residuals with close values merged, so that their permutation tails cost little per row. */
export class Histogram {
  /** By group that is not empty, in ascending order: its rows and their mean. No group straddles 0. */
  private readonly counts: Float64Array;
  private readonly values: Float64Array;
  private length = 0;
  /** By row. */
  private readonly groups: Int32Array;
  private readonly picked = new PickedSum();

  constructor(private readonly rows: number) {
    // No residual is more than √rows standard deviations in size.
    const groups = 2 * Math.ceil(FINENESS * Math.sqrt(rows) + 1);
    this.groups = new Int32Array(rows);
    this.counts = new Float64Array(groups);
    this.values = new Float64Array(groups);
  }

  /** `spread` is the root of the residuals' mean square. */
  load(residuals: Float64Array, spread: number): void {
    const { counts, values, groups } = this;
    const middle = counts.length / 2;
    const scale = FINENESS / spread;
    counts.fill(0);
    values.fill(0);
    // Counting is faster when the groups are known ahead.
    for (let i = 0; i < groups.length; i++) groups[i] = middle + scale * residuals[i];
    for (let i = 0; i < groups.length; i++) {
      const group = groups[i];
      counts[group]++;
      values[group] += residuals[i];
    }
    let length = 0;
    for (let group = 0; group < counts.length; group++) {
      if (counts[group] === 0) continue;
      values[length] = values[group] / counts[group];
      counts[length++] = counts[group];
    }
    this.length = length;
  }

  /**
   * Twice the chance that the residuals of `size` rows drawn at random, or their `magnitudes`, sum to at least
   * `score` standard deviations of one term from their expectation, on the same side.
   */
  permutationTail(size: number, magnitudes: boolean, score: number): number {
    const { counts, values, length, rows, picked } = this;
    const side = score > 0 ? 1 : -1;
    const term = (g: number): number => side * (magnitudes ? Math.abs(values[g]) : values[g]);
    let mean = 0;
    let variance = 0;
    for (let g = 0; g < length; g++) mean += (counts[g] * term(g)) / rows;
    for (let g = 0; g < length; g++) variance += (counts[g] * (term(g) - mean) ** 2) / rows;
    if (!(variance > 1e-14 * mean * mean)) return 1;
    const scale = 1 / Math.sqrt(variance);
    picked.clear();
    for (let g = 0; g < length; g++) picked.add(counts[g], (term(g) - mean) * scale, size / rows);
    // Merging can put the observed sum out of reach.
    return Math.min(1, 2 * picked.upperTail(size, Math.min(picked.largest(size), Math.abs(score))));
  }
}

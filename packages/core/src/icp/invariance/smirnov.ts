import { smirnovTail } from '../../numeric/kolmogorov';
import { comparisons, type InvarianceTest, type Judge } from '../judge';
import type { PooledFit } from '../pooled-fit';
import type { Sample, Subset } from '../sample';

/** Buckets up to this size are sorted by insertion. */
const SMALL_BUCKET = 24;

/** The Kolmogorov–Smirnov test of the residuals in and outside each environment. */
export class SmirnovTest implements InvarianceTest {
  readonly factor: number;
  private readonly residuals: Float64Array;
  private readonly environments: Int32Array;
  private readonly buckets: Int32Array;
  private readonly ends: Int32Array;
  /** The rows by ascending residual. */
  private readonly order: Int32Array;
  private sorted = -1;

  constructor(
    private readonly pooled: PooledFit,
    private readonly sample: Sample,
  ) {
    const { rows } = pooled.moments;
    this.factor = comparisons(sample.sizes);
    this.residuals = new Float64Array(rows);
    this.environments = Int32Array.from(sample.sizes.flatMap((size, e) => new Array(size).fill(e)));
    this.buckets = new Int32Array(rows);
    this.ends = new Int32Array(rows + 1);
    this.order = new Int32Array(rows);
  }

  restart(): void {
    this.pooled.restart();
  }

  present(set: Subset, judge: Judge): boolean {
    const { pooled } = this;
    pooled.fit(set);
    if (pooled.exact) return false;
    if (this.sorted !== pooled.version) {
      pooled.residuals(this.sample, set, this.residuals);
      this.sort(Math.sqrt(pooled.rss / this.order.length));
      this.sorted = pooled.version;
    }
    for (let e = 0; e < this.factor; e++) if (judge.statistic(e, this.gap(e))) return true;
    return false;
  }

  tail(e: number, gap: number): number {
    const inside = this.sample.sizes[e];
    return smirnovTail(gap, inside, this.order.length - inside);
  }

  /** nₑn′ times the largest distance between the two distribution functions. */
  private gap(e: number): number {
    const { order, residuals, environments } = this;
    const n = order.length;
    const inside = this.sample.sizes[e];
    let lead = 0;
    let largest = 0;
    for (let i = 0; i < n - 1; i++) {
      lead += n * +(environments[order[i]] === e) - inside;
      if (Math.abs(lead) > largest && residuals[order[i]] < residuals[order[i + 1]]) largest = Math.abs(lead);
    }
    return largest;
  }

  /** A bucket sort, in linear time for any bell-like distribution of about this `spread`. */
  private sort(spread: number): void {
    const { residuals, buckets, ends, order } = this;
    const n = order.length;
    const half = (n - 1) / 2;
    ends.fill(0);
    for (let i = 0; i < n; i++) {
      const r = residuals[i];
      buckets[i] = half + (half * r) / (spread + Math.abs(r));
      ends[buckets[i] + 1]++;
    }
    let crowded = false;
    for (let b = 0; b < n; b++) {
      if (ends[b + 1] > SMALL_BUCKET) crowded = true;
      ends[b + 1] += ends[b];
    }
    for (let i = 0; i < n; i++) order[ends[buckets[i]]++] = i;
    for (let b = 0, start = 0; crowded && b < n; start = ends[b++]) {
      if (ends[b] - start > SMALL_BUCKET)
        order.subarray(start, ends[b]).sort((p, q) => residuals[p] - residuals[q]);
    }
    for (let i = 1; i < n; i++) {
      const row = order[i];
      let place = i;
      for (; place > 0 && residuals[order[place - 1]] > residuals[row]; place--)
        order[place] = order[place - 1];
      order[place] = row;
    }
  }
}

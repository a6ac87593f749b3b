import { smirnovTail } from '../../numeric/kolmogorov';
import { comparisons, type InvarianceTest, type Judge } from '../judge';
import type { PooledFit } from '../pooled-fit';
import type { Sample, Subset } from '../sample';

const ROWS_PER_BUCKET = 6;

/**
 * The Kolmogorov–Smirnov test of the residuals in and outside each environment. Residuals are counted in
 * buckets, and only the few buckets that could hold the largest distance are sorted.
 */
export class SmirnovTest implements InvarianceTest {
  readonly factor: number;
  private readonly residuals: Float64Array;
  /** By bucket: its rows in all environments, and then in each. */
  private readonly totals: Int32Array;
  private readonly counts: Int32Array;
  /** Each bucket's rows, as linked lists that end in −1. */
  private readonly first: Int32Array;
  private readonly next: Int32Array;
  /** All rows by ascending residual, filled in only for the buckets that `isSorted` marks. */
  private readonly sorted: Int32Array;
  private readonly isSorted: Uint8Array;
  private counted = -1;

  constructor(
    private readonly pooled: PooledFit,
    private readonly sample: Sample,
  ) {
    const { rows, sizes } = pooled.moments;
    const buckets = Math.ceil(rows / Math.max(ROWS_PER_BUCKET, sizes.length));
    this.factor = comparisons(sizes);
    this.residuals = new Float64Array(rows);
    this.totals = new Int32Array(buckets);
    this.counts = new Int32Array(buckets * sizes.length);
    this.first = new Int32Array(buckets);
    this.next = new Int32Array(rows);
    this.sorted = new Int32Array(rows);
    this.isSorted = new Uint8Array(buckets);
  }

  restart(): void {
    this.pooled.restart();
  }

  present(set: Subset, judge: Judge): boolean {
    const { pooled, sample } = this;
    pooled.fit(set);
    if (pooled.exact) return false;
    if (this.counted !== pooled.version) {
      pooled.residuals(sample, set, this.residuals);
      this.count(Math.sqrt(pooled.rss / this.residuals.length));
      this.counted = pooled.version;
    }
    for (let e = 0, start = 0; e < this.factor; start += sample.sizes[e++]) {
      // A lower bound on the statistic is an upper bound on its p-value, and is usually enough to reject.
      const bound = this.gapBetweenBuckets(e);
      if (judge.statistic(e, bound) || judge.statistic(e, this.gap(e, start, bound))) return true;
    }
    return false;
  }

  tail(e: number, gap: number): number {
    const inside = this.sample.sizes[e];
    return smirnovTail(gap, inside, this.residuals.length - inside);
  }

  /** The buckets are about equally full for any bell-like distribution of this `spread`. */
  private count(spread: number): void {
    const { residuals, totals, counts, first, next } = this;
    const { sizes } = this.sample;
    const half = (totals.length - 0.5) / 2;
    totals.fill(0);
    counts.fill(0);
    first.fill(-1);
    this.isSorted.fill(0);
    for (let e = 0, i = 0; e < sizes.length; e++) {
      const offset = e * totals.length;
      for (const end = i + sizes[e]; i < end; i++) {
        const bucket = (half + (half * residuals[i]) / (spread + Math.abs(residuals[i]))) | 0;
        totals[bucket]++;
        counts[offset + bucket]++;
        next[i] = first[bucket];
        first[bucket] = i;
      }
    }
  }

  private gapBetweenBuckets(e: number): number {
    const { totals, counts } = this;
    const n = this.residuals.length;
    const inside = this.sample.sizes[e];
    let largest = 0;
    for (let b = 0, lead = 0; b < totals.length; b++) {
      lead += n * counts[e * totals.length + b] - inside * totals[b];
      if (Math.abs(lead) > largest) largest = Math.abs(lead);
    }
    return largest;
  }

  /** nₑn′ times the largest distance between the two distribution functions, which is at least `bound`. */
  private gap(e: number, start: number, bound: number): number {
    const { totals, counts, residuals, sorted } = this;
    const n = residuals.length;
    const inside = this.sample.sizes[e];
    let largest = bound;
    for (let b = 0, lead = 0, rank = 0; b < totals.length; rank += totals[b++]) {
      const rise = (n - inside) * counts[e * totals.length + b];
      const fall = inside * (totals[b] - counts[e * totals.length + b]);
      if (lead + rise > largest || fall - lead > largest) {
        if (this.isSorted[b] === 0) this.sort(b, rank);
        for (let i = rank, within = lead; i < rank + totals[b] - 1; i++) {
          within += sorted[i] >= start && sorted[i] < start + inside ? n - inside : -inside;
          if (residuals[sorted[i]] < residuals[sorted[i + 1]]) largest = Math.max(largest, Math.abs(within));
        }
      }
      lead += rise - fall;
    }
    return largest;
  }

  /** Lists a bucket's rows in `sorted`, from `rank` on. Insertion is for the usual small bucket. */
  private sort(bucket: number, rank: number): void {
    const { residuals, next, sorted } = this;
    const crowded = this.totals[bucket] > 64;
    let end = rank;
    for (let row = this.first[bucket]; row >= 0; row = next[row]) {
      let place = end++;
      for (; !crowded && place > rank && residuals[sorted[place - 1]] > residuals[row]; place--)
        sorted[place] = sorted[place - 1];
      sorted[place] = row;
    }
    if (crowded) sorted.subarray(rank, end).sort((a, b) => residuals[a] - residuals[b]);
    this.isSorted[bucket] = 1;
  }
}

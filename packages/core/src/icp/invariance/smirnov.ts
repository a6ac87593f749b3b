import { smirnovTail } from '../../numeric/kolmogorov';
import { perVersion } from '../../numeric/lazy';
import { comparisons, type InvarianceTest, type StatisticSink } from '../invariance-test';
import type { PooledFit } from '../pooled-fit';
import type { Sample, Subset } from '../sample';
import { Buckets } from './buckets';

/**
 * The Kolmogorov–Smirnov test of the residuals in and outside each environment. Counts in buckets bound each
 * distance from both sides, which nearly always decides. Otherwise the few buckets that could hold it are sorted.
 * A gap is nₑn′ times a distance between the two distribution functions.
 *
 * The fit's error moves the two sides against each other, which opens a gap where the residuals' density has a peak.
 * Near one, a gap counts only as far as it survives a slack of as many standard errors as it is itself significant.
 */
export class SmirnovTest implements InvarianceTest {
  readonly factor: number;
  private readonly residuals: () => Float64Array;
  private readonly buckets: Buckets;
  /** By environment: the first one of its size, whose null distribution it shares, and bounds on its gap. */
  private readonly distributions: number[];
  private readonly least: Float64Array;
  private readonly most: Float64Array;
  /** By environment, how near to a peak is too near; −1 until the bounds allow for that. */
  private readonly margins: Float64Array;
  /** Each does its work once for each fit. */
  private readonly count: () => void;
  private readonly findPeaks: () => void;

  constructor(
    private readonly pooled: PooledFit,
    private readonly sample: Sample,
  ) {
    const { sizes } = pooled.moments;
    this.factor = comparisons(sizes);
    this.residuals = pooled.residualsOf(sample);
    this.buckets = new Buckets(sizes);
    this.distributions = sizes.map((size) => sizes.indexOf(size));
    this.least = new Float64Array(this.factor);
    this.most = new Float64Array(this.factor);
    this.margins = new Float64Array(this.factor);
    this.count = perVersion(pooled, () => {
      this.buckets.count(this.residuals(), this.spread);
      this.least.fill(-1);
      this.margins.fill(-1);
    });
    this.findPeaks = perVersion(pooled, () => this.buckets.findPeaks(this.residuals(), this.spread));
  }

  present(set: Subset, sink: StatisticSink): boolean {
    const { pooled, sample, distributions, least, most } = this;
    pooled.fit(set);
    if (pooled.exact) return false;
    this.count();
    for (let e = 0; e < this.factor; e++) {
      if (least[e] < 0) this.bound(e);
      if (!sink.mattersAt(distributions[e], least[e])) continue;
      this.allowForFit(e);
      if (sink.statistic(distributions[e], least[e])) return true;
    }
    for (let e = 0, start = 0; e < this.factor; start += sample.sizes[e++]) {
      if (most[e] === least[e] || !sink.mattersAt(distributions[e], most[e])) continue;
      this.allowForFit(e);
      if (most[e] > least[e]) most[e] = least[e] = this.gap(e, start);
      if (sink.statistic(distributions[e], least[e])) return true;
    }
    return false;
  }

  tail(e: number, gap: number): number {
    const inside = this.sample.sizes[e];
    return smirnovTail(gap, inside, this.pooled.moments.rows - inside);
  }

  private get spread(): number {
    return Math.sqrt(this.pooled.rss / this.pooled.moments.rows);
  }

  /**
   * The slack per unit of gap. A gap of x·√(nₑn′n) is as rare as 2x standard errors, and the standard error is
   * that of the fitted difference between a row inside and a row outside.
   */
  private slackRate(e: number): number {
    const { pooled } = this;
    const n = pooled.moments.rows;
    const inside = this.sample.sizes[e];
    const leverage = pooled.leverage(e);
    const variance =
      leverage / inside + Math.max(0, pooled.rank - leverage) / (n - inside) + (2 * pooled.explained(e)) / n;
    return 2 * Math.sqrt(variance / (inside * (n - inside) * (n - pooled.rank - 1)));
  }

  private allowForFit(e: number): void {
    const { buckets, least, most, margins } = this;
    if (margins[e] >= 0) return;
    const rate = this.slackRate(e);
    margins[e] = rate * most[e];
    if (margins[e] === 0) return;
    this.findPeaks();
    const plain = least[e];
    this.bound(e);
    // The largest gap that survives its own slack. One gap's remainder bounds it from the other side.
    for (
      let above = plain, tried = least[e] + 1;
      tried <= above;
      tried = Math.ceil((least[e] + above + 1) / 2)
    ) {
      const remains = buckets.gapDespite(e, rate * tried);
      least[e] = Math.max(least[e], Math.min(tried, remains));
      above = Math.min(above, Math.max(tried - 1, remains));
    }
    most[e] = Math.max(most[e], least[e]);
  }

  /** From the gaps between buckets, and those if each bucket had the environment's rows first or last. */
  private bound(e: number): void {
    const { totals, counts, clearances } = this.buckets;
    const n = this.pooled.moments.rows;
    const inside = this.sample.sizes[e];
    const margin = this.margins[e];
    let least = 0;
    let most = 0;
    for (let b = 0, lead = 0; b < totals.length; b++) {
      const count = counts[e * totals.length + b];
      const rise = (n - inside) * count;
      const fall = inside * (totals[b] - count);
      if (clearances[b] >= margin) {
        most = Math.max(most, lead + rise, fall - lead);
        least = Math.max(least, Math.abs(lead), Math.abs(lead + rise - fall));
      }
      lead += rise - fall;
    }
    this.least[e] = least;
    this.most[e] = most;
  }

  private gap(e: number, start: number): number {
    const residuals = this.residuals();
    const { totals, counts, clearances, ofRow } = this.buckets;
    const n = residuals.length;
    const inside = this.sample.sizes[e];
    const open = new Array<{ lead: number; rows: number[] } | undefined>(totals.length).fill(undefined);
    let largest = this.least[e];
    for (let b = 0, lead = 0; b < totals.length; b++) {
      const rise = (n - inside) * counts[e * totals.length + b];
      const fall = inside * (totals[b] - counts[e * totals.length + b]);
      const couldHold = lead + rise > largest || fall - lead > largest;
      if (couldHold && clearances[b] >= this.margins[e]) open[b] = { lead, rows: [] };
      lead += rise - fall;
    }
    for (let i = 0; i < n; i++) open[ofRow[i]]?.rows.push(i);
    for (const bucket of open) {
      if (bucket === undefined) continue;
      const rows = bucket.rows.sort((a, b) => residuals[a] - residuals[b]);
      for (let i = 0, lead = bucket.lead; i < rows.length - 1; i++) {
        lead += rows[i] >= start && rows[i] < start + inside ? n - inside : -inside;
        if (residuals[rows[i]] < residuals[rows[i + 1]]) largest = Math.max(largest, Math.abs(lead));
      }
    }
    return largest;
  }
}

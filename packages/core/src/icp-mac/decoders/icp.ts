import { type MomentTest, momentTest } from '../../icp/invariance/choose';
import { Threshold } from '../../icp/judge';
import { Moments } from '../../icp/moments';
import { PooledFit } from '../../icp/pooled-fit';
import { centre, type Subset } from '../../icp/sample';
import { emptySet, intersection, MODEL_REJECTED, MOST_MASKED } from '../../icp/subsets';
import { qrFactor } from '../../numeric/qr';
import type { Rng } from '../../numeric/rng';
import { chiSquaredFrom } from '../../numeric/wishart';
import type { Model } from '../channel';
import type { Ensemble } from '../ensemble';
import { Support } from '../support';
import { type Counts, type DecoderTrials, overBudget } from './decoder';
import { BATCH } from './subset-table';
import { TabulatedIcp } from './tabulated-icp';
import { drawSigma } from './trials';

export interface IcpSettings {
  test: MomentTest;
  alpha: number;
  maxNodes: number;
}

/** Trials of invariant causal prediction on moments drawn directly. If no set is accepted, the estimate is empty. */
export class IcpTrials implements DecoderTrials {
  private readonly moments: Moments;
  private readonly test: ReturnType<typeof momentTest>;
  private readonly threshold: Threshold;
  private readonly support: Support;
  private readonly set: Subset;
  private readonly factor: Float64Array;
  private readonly normals: Float64Array;
  private readonly truths = new Int32Array(BATCH);
  private readonly searched = new Int32Array(BATCH);
  private readonly tabulated?: TabulatedIcp;

  /** The model's environments must not be pooled. An `ensemble` replaces its design. */
  constructor(
    private readonly model: Model,
    { test, alpha, maxNodes }: IcpSettings,
    private readonly ensemble?: Ensemble,
  ) {
    const { m, rows } = model.channel;
    if (m > MOST_MASKED || 2 ** m > maxNodes) throw overBudget(`Testing 2^${m} subsets`, maxNodes, 'Lower m');
    this.moments = new Moments(m, rows);
    this.test = momentTest(test, new PooledFit(this.moments, m));
    this.threshold = new Threshold(this.test, alpha);
    this.support = new Support(m, model.k);
    this.set = emptySet(m);
    this.factor = new Float64Array(m * m);
    this.normals = new Float64Array(this.moments.dimension);
    if (ensemble) return;
    this.measureDesign();
    this.tabulated = TabulatedIcp.of(this.moments, this.test, this.threshold, model.noise.least);
  }

  run(rng: Rng, trials: number): Counts {
    const { support, ensemble, tabulated, truths, searched } = this;
    const counts = { errors: 0, falseCauses: 0 };
    for (let done = 0; done < trials; done += BATCH) {
      const count = Math.min(BATCH, trials - done);
      for (let t = 0; t < count; t++) {
        support.draw(rng);
        truths[t] = support.words[0] & ((1 << support.m) - 1);
        if (ensemble) this.drawDesign(rng, ensemble);
        this.drawTarget(rng, truths[t]);
        if (tabulated) tabulated.take(t);
        else searched[t] = this.search(truths[t]);
      }
      const common = tabulated?.intersect(count) ?? searched;
      for (let t = 0; t < count; t++) {
        const estimate = common[t] === MODEL_REJECTED ? 0 : common[t];
        if (estimate !== truths[t]) counts.errors++;
        if ((estimate & ~truths[t]) !== 0) counts.falseCauses++;
      }
    }
    return counts;
  }

  private search(truth: number): number {
    this.moments.centre(this.support.m);
    this.test.restart();
    return intersection(this.threshold, this.set, truth);
  }

  private measureDesign(): void {
    const { channel } = this.model;
    const { values, dimension, height } = this.moments;
    for (const [env, n] of channel.rows.entries()) {
      const design = channel.design(env).map((entry, at) => entry * channel.gains[Math.floor(at / n)]);
      for (let j = 0; j < channel.m; j++)
        values[j * dimension + env * height] = Math.sqrt(n) * centre(design, j * n, (j + 1) * n);
      this.moments.setRoot(env, qrFactor(design, channel.m), channel.m);
    }
    this.moments.centre();
  }

  private drawDesign(rng: Rng, ensemble: Ensemble): void {
    const { gains, rows, powers } = ensemble;
    const { values, dimension, height } = this.moments;
    for (let env = 0; env < rows.length; env++) {
      const amplitude = Math.sqrt(powers[env]);
      for (let j = 0; j < gains.length; j++)
        values[j * dimension + env * height] = amplitude * gains[j] * rng.standardNormal();
      this.moments.setRoot(env, ensemble.drawFactor(rng, env, rows[env] - 1, this.factor), gains.length);
    }
    this.moments.centre();
  }

  /** Noise is normal along the mean and each direction that the design spans; the rest of it is one χ² draw. */
  private drawTarget(rng: Rng, truth: number): void {
    const { values, dimension, height, predictors: m, sizes } = this.moments;
    const { normals } = this;
    const sigma = drawSigma(rng, this.model.noise);
    const target = m * dimension;
    rng.fillNormal(normals);
    for (let env = 0; env < sizes.length; env++) {
      const block = env * height;
      let degrees = sizes[env] - 1;
      values[target + block] = sigma * normals[block];
      for (let j = 0, at = block + 1; j < m; j++, at++) {
        const spanned = degrees > 0 && values[j * dimension + at] !== 0;
        values[target + at] = spanned ? sigma * normals[at] : 0;
        if (spanned) degrees--;
      }
      const rest = block + m + 1;
      values[target + rest] = sigma * Math.sqrt(chiSquaredFrom(rng, degrees, normals[rest]));
    }
    for (let left = truth; left !== 0; left &= left - 1) {
      const column = (31 - Math.clz32(left & -left)) * dimension;
      for (let i = 0; i < dimension; i++) values[target + i] += values[column + i];
    }
  }
}

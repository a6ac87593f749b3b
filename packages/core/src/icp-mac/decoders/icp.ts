import { type MomentTest, momentTest } from '../../icp/invariance/choose';
import { Threshold } from '../../icp/invariance-test';
import { MomentRoots } from '../../icp/moment-roots';
import { PooledFit } from '../../icp/pooled-fit';
import { centre } from '../../icp/sample';
import { emptySet, intersection, MODEL_REJECTED, MOST_MASKED } from '../../icp/subsets';
import { qrFactor } from '../../numeric/dense/qr';
import type { Rng } from '../../numeric/rng';
import type { Model } from '../model/channel';
import { drawFactor, type Ensemble } from '../model/ensemble';
import { type DecoderTrials, overBudget } from './decoder';
import { TabulatedIcp } from './tabulated-icp';
import { BATCH, Targets } from './targets';

export interface IcpSettings {
  test: MomentTest;
  alpha: number;
  maxNodes: number;
}

function measureDesign({ channel }: Model, moments: MomentRoots): void {
  const { values, dimension, height } = moments;
  for (const [env, n] of channel.rows.entries()) {
    const design = channel.design(env).map((entry, at) => entry * channel.gains[Math.floor(at / n)]);
    for (let j = 0; j < channel.m; j++)
      values[j * dimension + env * height] = Math.sqrt(n) * centre(design, j * n, (j + 1) * n);
    moments.setRoot(env, qrFactor(design, channel.m), channel.m);
  }
  moments.centre();
}

/** `factor` is scratch space. */
function drawDesign(
  rng: Rng,
  { gains, environments }: Ensemble,
  moments: MomentRoots,
  factor: Float64Array,
): void {
  const { values, dimension, height } = moments;
  for (const [env, { rows, amplitude }] of environments.entries()) {
    for (let j = 0; j < gains.length; j++)
      values[j * dimension + env * height] = amplitude * gains[j] * rng.standardNormal();
    moments.setRoot(env, drawFactor(rng, { rows: rows - 1, amplitude }, gains, factor), gains.length);
  }
  moments.centre();
}

/**
 * Trials of invariant causal prediction on moments drawn directly. If no set is accepted, the estimate is empty.
 * The model's environments must not be pooled. An `ensemble` replaces its design.
 */
export function icpTrials(
  model: Model,
  { test: name, alpha, maxNodes }: IcpSettings,
  ensemble?: Ensemble,
): DecoderTrials {
  const { m, rows } = model.channel;
  if (m > MOST_MASKED || 2 ** m > maxNodes) throw overBudget(`Testing 2^${m} subsets`, maxNodes, 'Lower m');
  const moments = new MomentRoots(m, rows);
  const pooled = new PooledFit(moments, m);
  const test = momentTest(name, pooled);
  const threshold = new Threshold(test, alpha);
  const targets = new Targets(model, moments);
  const [set, factor, searched] = [emptySet(m), new Float64Array(m * m), new Int32Array(BATCH)];
  if (!ensemble) measureDesign(model, moments);
  const tabulated = ensemble ? undefined : TabulatedIcp.of(moments, test, threshold, model.noise.least);

  function search(): Int32Array {
    for (let t = 0; t < targets.count; t++) {
      targets.place(t);
      pooled.restart();
      searched[t] = intersection(threshold, set, targets.truths[t]);
    }
    return searched;
  }

  return (rng, trials) => {
    const { truths } = targets;
    const counts = { errors: 0, falseCauses: 0 };
    const batch = ensemble ? 1 : BATCH;
    for (let done = 0; done < trials; done += batch) {
      const count = Math.min(batch, trials - done);
      if (ensemble) drawDesign(rng, ensemble, moments, factor);
      targets.draw(rng, count);
      const common = tabulated?.intersect(targets) ?? search();
      for (let t = 0; t < count; t++) {
        const estimate = common[t] === MODEL_REJECTED ? 0 : common[t];
        if (estimate !== truths[t]) counts.errors++;
        if ((estimate & ~truths[t]) !== 0) counts.falseCauses++;
      }
    }
    return counts;
  };
}

import type { Rng } from '../numeric/rng';
import { Wishart } from '../numeric/wishart';
import { type IcpTest, needsRows, sampleTest } from './invariance/choose';
import { Threshold } from './invariance-test';
import { MomentRoots } from './moment-roots';
import { type Noise, noiseSource } from './noise';
import { PooledFit } from './pooled-fit';
import { centreSample, rowCount, type Sample } from './sample';
import { type Block, RandomScm, type ScmShape } from './scm';
import { emptySet, intersection } from './subsets';

export interface ScmExperiment extends ScmShape {
  sizes: readonly number[];
  noise: Noise;
  test: IcpTest;
  alpha: number;
}

/** Whether a trial can draw its moments directly, at a cost that does not depend on n. */
export function drawsMoments(noise: Noise, test: IcpTest): boolean {
  return noise === 'gaussian' && !needsRows(test);
}

/**
 * Runs ICP on data from one random causal model after another. A trial draws a new model and data from it, and gives
 * the target's parents, and the estimate as `intersection` does.
 */
export function scmTrial(experiment: ScmExperiment): (rng: Rng) => { parents: number; estimate: number } {
  const { predictors, sizes, noise, test, alpha } = experiment;
  const moments = new MomentRoots(predictors, sizes);
  const pooled = new PooledFit(moments, predictors);
  const model = new RandomScm(experiment);
  // Where moments are drawn directly, the sample stays empty, and the test does not read it.
  const rows = drawsMoments(noise, test) ? 0 : moments.rows;
  const sample = { predictors, sizes, values: new Float64Array(rows * (predictors + 1)) };
  const drawData = rows > 0 ? rowDraw(model, moments, sample, experiment) : momentDraw(model, moments);
  const threshold = new Threshold(sampleTest(test, pooled, sample), alpha);
  const set = emptySet(predictors);
  return (rng) => {
    model.draw(rng);
    drawData(rng);
    pooled.restart();
    return { parents: model.parents, estimate: intersection(threshold, set, model.parents) };
  };
}

/** Draws every row into `sample`, and takes its moments. */
function rowDraw(
  model: RandomScm,
  moments: MomentRoots,
  sample: Sample,
  { noise, test }: ScmExperiment,
): (rng: Rng) => void {
  const { sizes, values } = sample;
  const blocks = sizes.map((length, e): Block => {
    const start = rowCount(sizes.slice(0, e));
    return { values, stride: moments.rows, start, length, constant: 1, constantLength: length };
  });
  const fillNoise = noiseSource(noise);
  return (rng) => {
    fillNoise(rng, values);
    for (let e = 0; e < blocks.length; e++) model.propagate(rng, blocks[e], e === 0);
    if (needsRows(test)) centreSample(sample);
    moments.measure(sample).centre();
  };
}

/** The structural equations are linear, so they act on the moments' made-up rows as they do on real ones. */
function momentDraw(model: RandomScm, moments: MomentRoots): (rng: Rng) => void {
  const { predictors, sizes, height, dimension, values } = moments;
  const wishart = new Wishart(predictors + 1);
  const root = new Float64Array((predictors + 1) ** 2);
  const blocks = sizes.map(
    (size, e): Block => ({
      values,
      stride: dimension,
      start: e * height,
      length: height,
      constant: Math.sqrt(size),
      constantLength: 1,
    }),
  );
  return (rng: Rng): void => {
    for (let e = 0; e < sizes.length; e++) {
      wishart.drawRoot(rng, sizes[e] - 1, root);
      moments.setRoot(e, root);
      for (let j = 0; j <= predictors; j++) values[j * dimension + e * height] = rng.standardNormal();
      model.propagate(rng, blocks[e], e === 0);
    }
    moments.centre();
  };
}

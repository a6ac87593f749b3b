import { dot, PackedColumns } from '../../numeric/dense/products';
import { once } from '../../numeric/lazy';
import { normalTail } from '../../numeric/normal';
import type { Rng } from '../../numeric/rng';
import type { WeightedTrials } from '../../numeric/weighted-trials';
import { drawSigma, type Model } from '../model/channel';
import { Support } from '../model/support';
import { type Triangle, trianglesOf } from '../model/triangle';
import { RivalSearch } from '../search/rival-search';

/** Edges are rounded up to a multiple of σ / STEPS, from 0 to `LAST` such steps. The last stands for no edge. */
const STEPS = 256;
const LAST = 5 * STEPS;

/** By step: the chance that a standard normal stays below it. */
const belowEdge = once(() =>
  new Float64Array(LAST + 1).map((_, step) => (step < LAST ? 1 - normalTail(step / STEPS) : 1)),
);

/**
 * Draws one environment's noise into `normals`, as `RivalSearch` takes it, level by level so that no single flip wins.
 * A draw returns the product of the chances of the conditions that it was made under.
 */
function guidedNoise(
  { m, upper, order, tie }: Triangle,
  support: Support,
  normals: Float64Array,
): (rng: Rng, sigma: number) => number {
  // By level: zᵢ/σ, and the inner product of z/σ with the column's rows before its own.
  const signed = new Float64Array(m);
  const pulls = new Float64Array(m);
  const above = new PackedColumns(m, m, true).load(
    upper.map((entry, at) => (at % (m + 1) === 0 ? 0 : entry)),
  );
  const diagonal = pulls.map((_, level) => upper[level * (m + 1)]);
  // By level: half the column's squared length. A level whose own row cannot decide its flip is left free.
  const halves = diagonal.map((r, level) =>
    r * r > tie ? dot(upper, level * m, upper, level * m, m) / 2 : Infinity,
  );
  const scales = diagonal.map((r) => STEPS / r);
  const below = belowEdge();
  return (rng, sigma) => {
    const perSigma = 1 / sigma;
    rng.fillNormal(signed);
    above.multiply(signed, pulls);
    let chance = 1;
    for (let level = 0; level < m; level++) {
      const d = 1 - 2 * support.bit(order[level]);
      const edge = (halves[level] * perSigma - d * pulls[level]) * scales[level];
      const step = edge < LAST - 1 ? Math.max(0, Math.ceil(edge)) : LAST;
      let x = d * signed[level];
      if (x * STEPS > step && step < LAST) {
        do x = rng.standardNormal();
        while (x * STEPS > step);
        const change = d * x - signed[level];
        for (let later = level + 1; later < m; later++) pulls[later] += change * upper[later * m + level];
      }
      normals[level] = x;
      chance *= below[step];
    }
    return chance;
  };
}

/**
 * Importance sampling for common errors, of the search among all supports. Given the noise before it, a level's
 * flip alone wins once its own noise passes an edge. So that is drawn below the edge, and the trial's chance of being
 * right is multiplied by the chance of that. Only the errors that take several flips at once are left to luck.
 */
export function sequentialTrials(
  { channel, k, noise }: Model,
  maxNodes: number,
): (rng: Rng, trials: number) => WeightedTrials {
  const triangles = trianglesOf(channel);
  const support = new Support(channel.m, k);
  const normals = new Float64Array(channel.m);
  const draws = triangles.map((triangle) => guidedNoise(triangle, support, normals));
  const searches = triangles.map((triangle) => new RivalSearch(triangle, support, false, maxNodes));
  return (rng, trials) => {
    let sum = 0;
    let sumOfSquares = 0;
    for (let trial = 0; trial < trials; trial++) {
      const sigma = drawSigma(rng, noise);
      support.draw(rng);
      let right = 1;
      for (let env = 0; env < draws.length && right > 0; env++) {
        right *= draws[env](rng, sigma);
        if (searches[env].errs(normals, 0, sigma)) right = 0;
      }
      sum += 1 - right;
      sumOfSquares += (1 - right) ** 2;
    }
    return { trials, sum, sumOfSquares, scale: 1, ceiling: 1, omitted: 0 };
  };
}

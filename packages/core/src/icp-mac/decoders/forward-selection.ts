import type { Projection } from './projection';
import { splitOf } from './split';

/** A column that keeps less than this share of its squared length is passed over, as its gain would be inexact. */
const LEAST_LEFT = 1e-4;

/**
 * Adds non-causes to the `kept` causes, each time the one that lowers the RSS most. After each addition, yields by how
 * much the RSS has fallen so far.
 */
export function* forwardGains(
  projection: Projection,
  kept: Uint8Array,
  truth: Uint8Array,
  noise: Float64Array,
): Generator<number> {
  const scores = new Float64Array(projection.m);
  const { causes, others } = splitOf(truth);
  let depth = 0;
  const add = (j: number): number => {
    projection.enter(depth, j);
    return projection.remove(depth++, scores, scores) ** 2;
  };
  // The signal of the kept causes is left out, since every fit here explains it.
  const missed = causes.filter((j) => kept[j] === 0);
  projection.score(missed, noise, scores);
  for (const j of causes) if (kept[j] === 1) add(j);
  for (let total = 0; ; ) {
    const lefts = projection.lefts[depth];
    let [pick, largest] = [-1, 0];
    for (const j of others) {
      const gain = lefts[j] > LEAST_LEFT ? scores[j] ** 2 / lefts[j] : 0;
      if (gain > largest) [pick, largest] = [j, gain];
    }
    if (pick < 0) return;
    total += add(pick);
    yield total;
  }
}

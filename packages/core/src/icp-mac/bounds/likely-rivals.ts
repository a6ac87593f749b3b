import { once, perObject } from '../../numeric/lazy';
import { bitCount } from '../../numeric/sums';
import type { Triangle } from '../model/triangle';
import { shortPatterns } from './short-patterns';
import { TERM, Terms } from './terms';

/** The event that s + u or s − u beats s, whichever is a support. Masks are by level, as in `TERM`. */
export interface Rival {
  masks: readonly number[];
  added: number;
  removed: number;
  /** ‖Ru‖². */
  squared: number;
  /** Ru/‖Ru‖, up to its last entry that is not 0. */
  direction(): Float64Array;
}

function rivalAt(patterns: Terms, at: number, triangle: Triangle): Rival {
  const { values } = patterns;
  const masks = [0, 1, 2, 3].map((word) => values[at + TERM.ADDED + word] | 0);
  const direction = once(() => {
    const u = new Float64Array(triangle.m).map((_, level) => patterns.entry(at, level));
    const signal = new Float64Array(triangle.m);
    const length = Math.sqrt(triangle.multiply(u, signal));
    return signal.subarray(0, u.findLastIndex(Boolean) + 1).map((entry) => entry / length);
  });
  const [added, removed] = [0, 2].map((word) => bitCount(masks[word]) + bitCount(masks[word + 1]));
  return { masks, added, removed, squared: values[at + TERM.COST], direction };
}

/** All single flips, or with `sameSize` all single swaps. A cover that was cut short may lack some. */
const simplestRivals = perObject((triangle: Triangle, sameSize: boolean): Rival[] => {
  const patterns = new Terms();
  return shortPatterns(triangle, sameSize).simplest.map(({ from, to, sign, squared }) => {
    const at = patterns.add(0, 0, squared, 0, 0);
    patterns.flip(at, to, 1);
    if (sign !== 0) patterns.flip(at, from, sign);
    return rivalAt(patterns, at, triangle);
  });
});

/** Other patterns are left out below this share of the heaviest one, in logarithms. */
const LIGHTEST = Math.log(1e-5);

/** For each distinct triangle: its simplest rivals, and the heavy ones among the whole `patterns`. Ties are left out. */
export function likelyRivals(
  triangles: readonly Triangle[],
  sameSize: boolean,
  patterns = new Terms(),
): Map<Triangle, Rival[]> {
  const { values, count } = patterns;
  const rivals = new Map(triangles.map((triangle) => [triangle, [...simplestRivals(triangle, sameSize)]]));
  const isFirst = triangles.map((triangle, env) => triangles.indexOf(triangle) === env);
  let largest = -Infinity;
  for (let at = 0; at < count * TERM.SIZE; at += TERM.SIZE)
    if (values[at + TERM.LEVEL] === 0) largest = Math.max(largest, values[at + TERM.LOG_MASS]);
  for (let at = 0; at < count * TERM.SIZE; at += TERM.SIZE) {
    const env = values[at + TERM.ENV];
    if (values[at + TERM.LEVEL] > 0 || values[at + TERM.LOG_MASS] < largest + LIGHTEST || !isFirst[env])
      continue;
    const rival = rivalAt(patterns, at, triangles[env]);
    const isSimplest = rival.added + rival.removed <= (sameSize ? 2 : 1);
    if (!isSimplest && rival.squared > triangles[env].tie) rivals.get(triangles[env])?.push(rival);
  }
  return rivals;
}

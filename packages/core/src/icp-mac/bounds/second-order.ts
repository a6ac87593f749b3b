import { dot } from '../../numeric/dense/products';
import { normalTail } from '../../numeric/normal';
import { bitCount } from '../../numeric/sums';
import type { Model } from '../model/channel';
import { feasibilities } from '../model/support';
import { type Triangle, trianglesOf } from '../model/triangle';
import { millsBound } from './cover';
import { likelyRivals, type Rival } from './likely-rivals';
import { boundingUnion, ROUNDING, surelyExceeds } from './union';

/** The share of an environment's sum that may be lost to the rivals left out, and again to pairs bounded roughly. */
const LEFT_OUT = 2e-3;
/** Pairs of rivals in all environments together. Where errors are `COMMON`, each has only m rivals. */
const MOST_PAIRS = 2 ** 23;
const COMMON = 1e-3;

/**
 * An upper bound on Pr[Z′ > near | Z > far], for standard normals of correlation ρ and 0 ≤ near ≤ far. Given its
 * event, Z exceeds `far` by less than an exponential variable of that rate does.
 */
export function conditionalTail(near: number, far: number, rho: number): number {
  const spread = Math.sqrt(1 - rho * rho);
  const t = (near - rho * far) / spread;
  if (!(t > 0)) return 1;
  const overshoot = rho > 0 ? millsBound((far - rho * near) / (rho * spread)) : 0;
  return Math.exp(-(t * t) / 2) * (millsBound(t) + overshoot);
}

/**
 * Bonferroni's lower bound on the error probability of a minimum-distance decoder, at a given σ²: the sum of the
 * likeliest rivals' chances, less an upper bound on the chance of each pair. No rival counts for less than 0.
 */
export function secondOrderBound(
  model: Model,
  sameSize: boolean,
  maxNodes: number,
): (variance: number) => number {
  const { m } = model.channel;
  const union = surelyExceeds(model, sameSize, 1) ? undefined : boundingUnion(model, sameSize, maxNodes);
  const triangles = trianglesOf(model.channel);
  const listed = likelyRivals(
    triangles,
    sameSize,
    union && union.logWhole < Math.log(0.1) ? union.patterns : undefined,
  );
  const feasibility = feasibilities(m, model.k);

  /** The rivals worth their pairs, nearest first. */
  function likeliest(triangle: Triangle, variance: number): Rival[] {
    let total = 0;
    const weighed = (listed.get(triangle) ?? []).map((rival) => {
      const mass = either(rival.added, rival.removed) * normalTail(Math.sqrt(rival.squared / (4 * variance)));
      total += mass;
      return { rival, mass };
    });
    const most = total > COMMON ? triangle.m : Math.sqrt((2 * MOST_PAIRS) / listed.size);
    const chosen: Rival[] = [];
    let left = (1 - LEFT_OUT) * total;
    for (const { rival, mass } of weighed.sort((a, b) => b.mass - a.mass)) {
      if (left <= 0 || chosen.length >= most) break;
      chosen.push(rival);
      left -= mass;
    }
    return chosen.sort((a, b) => a.squared - b.squared);
  }

  /** `risk` is the most that the rivals' chances add up to for any one support. */
  function inEnvironment(rivals: readonly Rival[], variance: number): { bound: number; risk: number } {
    const slight = LEFT_OUT / rivals.length;
    const slightSquared = -2 * Math.log(slight);
    const edges = rivals.map(({ squared }) => Math.sqrt(squared / (4 * variance)));
    const directions = rivals.map(({ direction }) => direction());
    let [bound, risk] = [0, 0];
    for (let j = 0; j < rivals.length; j++) {
      const [rival, far] = [rivals[j], edges[j]];
      const feasible = either(rival.added, rival.removed);
      let alone = feasible;
      for (let i = 0; i < j && alone > 0; i++) {
        const rho = dot(
          directions[i],
          0,
          directions[j],
          0,
          Math.min(directions[i].length, directions[j].length),
        );
        for (let sign = -1; sign <= 1; sign += 2) {
          const gap = edges[i] - sign * rho * far;
          if (gap > 0 && gap * gap > slightSquared * (1 - rho * rho)) alone -= feasible * slight;
          else alone -= together(rival, rivals[i], sign) * conditionalTail(edges[i], far, sign * rho);
        }
      }
      const chance = normalTail(far);
      bound += chance * Math.max(0, alone);
      risk += chance;
    }
    return { bound, risk };
  }

  /** The chance that a pattern or its opposite leads to a support. */
  function either(added: number, removed: number): number {
    return feasibility[removed * (m + 1) + added] + feasibility[added * (m + 1) + removed];
  }

  /** The chance that u and `sign`·u′ both lead to supports, or that their opposites do. */
  function together({ masks: a, added, removed }: Rival, other: Rival, sign: number): number {
    const b = other.masks;
    const plus = sign > 0 ? 0 : 2;
    const minus = 2 - plus;
    if ((a[0] & b[minus]) | (a[1] & b[minus + 1]) | (a[2] & b[plus]) | (a[3] & b[plus + 1])) return 0;
    return either(
      added + bitCount(b[plus] & ~a[0]) + bitCount(b[plus + 1] & ~a[1]),
      removed + bitCount(b[minus] & ~a[2]) + bitCount(b[minus + 1] & ~a[3]),
    );
  }

  // Given s, environments err independently, and an error counts in the first in which a listed rival wins.
  return (variance) => {
    const known = new Map<Triangle, { bound: number; risk: number }>();
    let [sum, noneBefore] = [0, 1];
    for (const triangle of triangles) {
      const own = known.get(triangle) ?? inEnvironment(likeliest(triangle, variance), variance);
      known.set(triangle, own);
      sum += noneBefore * own.bound;
      noneBefore *= 1 - own.risk;
      if (noneBefore <= 0) break;
    }
    return sum * (1 - ROUNDING);
  };
}

import { dot } from '../../../numeric/dense/products';
import type { Projection } from '../projection';
import { TIE } from '../pursuit';
import { chanceOf, type HalfSpace, totalChance } from './half-spaces';

/** The picks before an error are taken into account, from the last, while they have at most this many orders. */
const MOST_ORDERS = 24;
const SWEEPS = 12;
/** A case with less than this share of the chance that it splits is not split further. */
const NEGLIGIBLE = 0.01;

/** The noise's inner product with `normal` is at least `gap`. */
interface Condition {
  normal: Float64Array;
  gap: number;
}

/**
 * A non-cause is picked only if it beats each cause that is left, and if each earlier pick did so in its turn. For a
 * given order and signs these are linear conditions on the noise, and the plane through their nearest point bounds them.
 *
 * Returns half-spaces that hold all noise with which `nonCause` is picked, with this `side`, right after the `earlier`.
 */
export function coverPick(
  projection: Projection,
  causes: readonly number[],
  sigma: number,
  earlier: readonly number[],
  nonCause: number,
  side: number,
): HalfSpace[] {
  const signal = new Float64Array(projection.m);
  for (const j of causes) projection.addColumn(j, projection.norms[j], signal);

  /** One half-space for the conditions, or if that is less likely, some for each choice of the last pick. */
  function split(
    picked: readonly number[],
    conditions: Condition[],
    orders: number,
    floor: number,
  ): HalfSpace[] {
    const whole = enclose(conditions);
    const chance = chanceOf(whole.edge, sigma);
    if (picked.length === 0 || orders < picked.length || chance <= floor) return [whole];
    const cases = picked.flatMap((last, place) => {
      const before = picked.toSpliced(place, 1);
      return [1, -1].flatMap((sign) =>
        split(
          before,
          [...conditions, ...leading(before, last, sign)],
          orders / picked.length,
          NEGLIGIBLE * chance,
        ),
      );
    });
    return totalChance(cases, sigma) < chance ? cases : [whole];
  }

  /** That predictor j scores, with this sign, at least as much as each other cause that is not yet picked. */
  function leading(picked: readonly number[], j: number, sign: number): Condition[] {
    const rivals = causes.filter((cause) => cause !== j && !picked.includes(cause));
    return rivals.map((cause) => {
      const normal = new Float64Array(signal.length);
      projection.addColumn(j, sign, normal);
      projection.addColumn(cause, 2 * TIE - 1, normal);
      projection.clear(picked, normal);
      return { normal, gap: -dot(normal, 0, signal, 0, signal.length) };
    });
  }

  return split(earlier, leading(earlier, nonCause, side), MOST_ORDERS, 0);
}

/** Hildreth's method. Any sum of the conditions with weights ≥ 0 holds them all, so it need not converge. */
function enclose(conditions: readonly Condition[]): HalfSpace {
  const m = conditions[0].normal.length;
  const direction = new Float64Array(m);
  const weights = conditions.map(() => 0);
  const squares = conditions.map(({ normal }) => dot(normal, 0, normal, 0, m) || Infinity);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let c = 0; c < conditions.length; c++) {
      const { normal, gap } = conditions[c];
      const step = Math.max(-weights[c], (gap - dot(normal, 0, direction, 0, m)) / squares[c]);
      weights[c] += step;
      if (step !== 0) for (let i = 0; i < m; i++) direction[i] += step * normal[i];
    }
  }
  const gap = conditions.reduce((sum, condition, c) => sum + weights[c] * condition.gap, 0);
  return { direction, edge: gap / Math.sqrt(dot(direction, 0, direction, 0, m)) };
}

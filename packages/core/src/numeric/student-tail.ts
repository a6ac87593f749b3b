// With ν degrees, E = (ν/2)·ln(1 + T²/ν) has the density e^(−E)/sine, times a constant below 1/√(2πν), on each side.
import { fisherTail } from './fisher';
import type { Rng } from './rng';
import { stirlingError } from './stirling';

/** Below this edge, about half of all draws or more pass it. */
const NEAR = 0.7;

const squaredSine = (t: number, degrees: number): number => 1 / (1 + degrees / (t * t));

/** An upper bound on ln Pr[T > t], which it nears far in the tail. */
function logTailBound(t: number, degrees: number): number {
  const exponent = degrees * Math.log1p((t * t) / degrees);
  return -(exponent + Math.log(2 * Math.PI * degrees * squaredSine(t, degrees))) / 2;
}

/** ln Pr[T > t] for Student's T and t ≥ 0. Where the probability is below 1e-300, a close upper bound. */
export function logStudentTail(t: number, degrees: number): number {
  const bound = logTailBound(t, degrees);
  return bound < Math.log(1e-300) ? bound : Math.log(fisherTail(t * t, 1, degrees) / 2);
}

/** A draw from under the bound, or 0 if it lands above the density. */
function propose(rng: Rng, edge: number, degrees: number): number {
  const growth = Math.expm1((2 * rng.exponential()) / degrees);
  const t = Math.sqrt(edge * edge + growth * (degrees + edge * edge));
  return rng.unit() ** 2 * squaredSine(t, degrees) < squaredSine(edge, degrees) ? t : 0;
}

/** Student's T given that it exceeds `edge` ≥ 0. */
export function drawStudentTail(rng: Rng, edge: number, degrees: number): number {
  for (;;) {
    const t = edge < NEAR ? Math.abs(rng.studentT(degrees)) : propose(rng, edge, degrees);
    if (t > 0 && t >= edge) return t;
  }
}

/** Counts how many of some independent Student's Ts exceed an edge in size, without drawing most of the others. */
export function studentExceedances(degrees: number): (rng: Rng, draws: number, edge: number) => number {
  const half = degrees / 2;
  /** The density's constant, over its bound. */
  const tightness = Math.exp(
    half * Math.log1p(1 / degrees) - 0.5 + stirlingError(half + 0.5) - stirlingError(half),
  );
  return (rng, draws, edge) => {
    const chance = 2 * tightness * Math.exp(logTailBound(edge, degrees));
    let count = 0;
    if (chance < 1) {
      const rate = -Math.log1p(-chance);
      for (
        let at = Math.floor(rng.exponential() / rate);
        at < draws;
        at += 1 + Math.floor(rng.exponential() / rate)
      )
        if (propose(rng, edge, degrees) > 0) count++;
    } else for (let i = 0; i < draws; i++) if (Math.abs(rng.studentT(degrees)) > edge) count++;
    return count;
  };
}

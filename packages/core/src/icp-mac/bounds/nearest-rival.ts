import { Memo } from '@csweep/base';
import { normalTail } from '../../numeric/normal';
import type { Model } from '../model/channel';
import { memberChance, supportCount } from '../model/support';
import { type Triangle, trianglesOf } from '../model/triangle';
import { shortPatterns } from './short-patterns';
import { EXACT_PREDICTORS, ROUNDING } from './union';

/** Beyond `EXACT_PREDICTORS`, classes of supports rarer than this are not split, and look only this far down the list. */
const RAREST_CLASS = 1 / 256;
const LOOK_AHEAD = 256;

interface RivalEvent {
  env: number;
  chance: number;
  masks: readonly number[];
}

/**
 * The mean over supports of 1 − Πₑ(1 − the chance of the likeliest rival in environment e), or a little less.
 * Going down the patterns from the likeliest, it splits the supports by the predictors that the next one
 * depends on, so its cost follows the number of short patterns, not of supports. `byTieRule` settles ties as
 * minimum distance does; otherwise they count by their distance too, as another decoder may tell them apart.
 */
function meanOfWorst(
  { channel: { m }, k, noise }: Model,
  triangles: readonly Triangle[],
  sameSize: boolean,
  byTieRule: boolean,
): number {
  if (sameSize && supportCount(m, k) === 1) return 0;
  const chanceAt = (squared: number): number => normalTail(Math.sqrt(squared / (4 * noise.least)));
  const lists = triangles.map((triangle) => shortPatterns(triangle, sameSize));
  const fallbacks = lists.map(({ reach }) => Math.log1p(-chanceAt(reach)));
  const events = lists
    .flatMap(({ patterns }, env) =>
      patterns.map((pattern): RivalEvent => {
        const chance = byTieRule && pattern.tied ? Number(pattern.winsTie) : chanceAt(pattern.squared);
        return { env, chance, masks: pattern.masks };
      }),
    )
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance);
  const rarest = m <= EXACT_PREDICTORS ? 0 : RAREST_CLASS;
  /** What the class being visited is known to hold and to lack, laid out like a pattern's masks. */
  const known = new Int32Array(4);
  const settled = new Uint8Array(lists.length);

  /** `logRight` is the logarithm of the chance that no settled environment errs, and `open` counts the others. */
  function visit(
    from: number,
    share: number,
    inside: number,
    outside: number,
    logRight: number,
    open: number,
  ): number {
    const end = share > rarest ? events.length : Math.min(events.length, from + LOOK_AHEAD);
    for (let at = from; at < end && open > 0; at++) {
      const { env, chance, masks } = events[at];
      const clash =
        (masks[0] & known[2]) | (masks[1] & known[3]) | (masks[2] & known[0]) | (masks[3] & known[1]);
      if (settled[env] || clash) continue;
      let word = 0;
      while (word < 4 && (masks[word] & ~known[word]) === 0) word++;
      if (word === 4) {
        settled[env] = 1;
        const mean = visit(at + 1, share, inside, outside, logRight + Math.log1p(-chance), open - 1);
        settled[env] = 0;
        return mean;
      }
      if (share <= rarest) continue;
      const bit = 1 << (31 - Math.clz32(masks[word] & ~known[word]));
      const member = memberChance(m, k, inside, outside);
      let mean = 0;
      for (let out = 0; out < 2; out++) {
        const part = share * (out ? 1 - member : member);
        known[(word & 1) + 2 * out] ^= bit;
        if (part > 0) mean += visit(at, part, inside + 1 - out, outside + out, logRight, open);
        known[(word & 1) + 2 * out] ^= bit;
      }
      return mean;
    }
    let logAllRight = logRight;
    for (let env = 0; env < settled.length; env++) if (!settled[env]) logAllRight += fallbacks[env];
    return share * (0 - Math.expm1(logAllRight));
  }
  return visit(0, 1, 0, 0, 0, lists.length) * (1 - ROUNDING);
}

const alone = new Memo<WeakMap<Triangle, number>>(2);

/** The best bound that one environment gives. Cells that differ only in `envs` share those of the first ones. */
function bestAlone(model: Model, sameSize: boolean, byTieRule: boolean): number {
  const known = alone.get([model.k, model.noise.least, sameSize, byTieRule], () => new WeakMap());
  const nearest = (triangle: Triangle): number => shortPatterns(triangle, sameSize).nearest;
  let best = 0;
  if (sameSize && supportCount(model.channel.m, model.k) === 1) return 0;
  for (const triangle of trianglesOf(model.channel).toSorted((a, b) => nearest(a) - nearest(b))) {
    // No support does worse than against the nearest rival of all.
    const squared = nearest(triangle);
    if (squared > triangle.tie && normalTail(Math.sqrt(squared / (4 * model.noise.least))) <= best) break;
    const bound = known.get(triangle) ?? meanOfWorst(model, [triangle], sameSize, byTieRule);
    known.set(triangle, bound);
    best = Math.max(best, bound);
  }
  return best;
}

/** For any decoder: the mean of Q(d/2σ), for the distance d to the nearest other support that the prior can draw. */
export function lowerDistance(model: Model): number {
  return bestAlone(model, model.k !== undefined, false);
}

/** For a minimum-distance decoder: the chance that its likeliest rival wins in some environment. */
export function lowerSeparate(model: Model, sameSize: boolean): number {
  const { m, rows } = model.channel;
  const together = meanOfWorst(model, trianglesOf(model.channel), sameSize, true);
  // With classes left unsplit, one environment alone can give more than all together.
  return m <= EXACT_PREDICTORS || rows.length === 1
    ? together
    : Math.max(together, bestAlone(model, sameSize, true));
}

import { normalTail } from '../../numeric/normal';

const MAX_STEPS = 60;
/** The squared Newton decrement at which the logarithm of the tail is known to about 1e-6. */
const TOLERANCE = 1e-6;

/** Like rows: how many there are, their value, and the chance that each is picked. */
export interface RowGroup {
  count: number;
  value: number;
  chance: number;
}

/** F at a point, with its first and second derivatives. */
type Derivatives = Record<'F' | 'Fa' | 'Ft' | 'Faa' | 'Fat' | 'Ftt', number>;

function derivativesAt(
  groups: readonly RowGroup[],
  a: number,
  t: number,
  picks: number,
  sum: number,
): Derivatives {
  let F = -a * picks - t * sum;
  let Fa = -picks;
  let Ft = -sum;
  let Faa = 0;
  let Fat = 0;
  let Ftt = 0;
  for (let g = 0; g < groups.length; g++) {
    const { count, value, chance } = groups[g];
    const tilt = a + t * value;
    const shrink = Math.exp(-Math.abs(tilt));
    const picked = chance * (tilt > 0 ? 1 : shrink);
    const left = (1 - chance) * (tilt > 0 ? shrink : 1);
    const scale = 1 / (picked + left);
    const mean = count * picked * scale;
    const variance = mean * left * scale;
    F += count * (Math.max(tilt, 0) - Math.log(scale));
    Fa += mean;
    Ft += mean * value;
    Faa += variance;
    Fat += variance * value;
    Ftt += variance * value * value;
  }
  return { F, Fa, Ft, Faa, Fat, Ftt };
}

const determinant = ({ Faa, Fat, Ftt }: Derivatives): number => Faa * Ftt - Fat * Fat;

/**
 * Rows are picked independently, each with its own odds. Given that as many are picked as expected, what is the
 * chance that their values sum to s or more? Skovgaard's (1987) saddlepoint approximation keeps its relative
 * error small far into the tail, even when only two rows are picked. With equal odds this is a permutation test.
 *
 * The saddlepoint minimises F(a, t) = Σ ln(1 − p + p·exp(a + t·value)) − a·picks − t·s.
 * `sum` must be attainable. For `whole` values it is a whole number, and its own chance counts in full.
 */
export function pickedSumTail(
  groups: readonly RowGroup[],
  picks: number,
  sum: number,
  whole = false,
): number {
  const s = whole ? sum - 0.5 : sum;
  let [a, t] = [0, 0];
  let at = derivativesAt(groups, a, t, picks, s);
  const variance = at.Faa;
  if (!(at.Ft < 0)) return 1;
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const { F, Fa, Ft, Faa, Fat, Ftt } = at;
    const da = (Fat * Ft - Ftt * Fa) / determinant(at);
    const dt = (Fat * Fa - Faa * Ft) / determinant(at);
    const gain = -(da * Fa + dt * Ft);
    if (!(gain > TOLERANCE)) break;
    // A long step can saturate every row, and leave no curvature to find the way back by.
    let length = Math.min(1, (2 + Math.abs(a)) / Math.abs(da));
    at = derivativesAt(groups, a + length * da, t + length * dt, picks, s);
    while (!(at.F < F - (length * gain) / 4) && length > 1e-12) {
      length /= 3;
      at = derivativesAt(groups, a + length * da, t + length * dt, picks, s);
    }
    [a, t] = [a + length * da, t + length * dt];
  }
  const w = Math.sqrt(-2 * at.F);
  // So near the centre the formula is 0/0, and the tail is of no interest.
  if (!(w > 0.1)) return 0.5;
  const curvature = Math.max(0, determinant(at)) / variance;
  const u = (whole ? 2 * Math.sinh(t / 2) : t) * Math.sqrt(curvature);
  // At the largest attainable sum the approximation breaks down, but Chernoff's bound is exact.
  const bound = Math.exp(at.F) * Math.sqrt(2 * Math.PI * (variance + 1 / 6));
  return Math.min(bound, u > 0 ? normalTail(w + Math.log(u / w) / w) : 1);
}

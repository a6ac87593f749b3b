import { normalTail } from '../../numeric/normal';

const MAX_STEPS = 60;
/** The squared Newton decrement at which the logarithm of the tail is known to about 1e-6. */
const TOLERANCE = 1e-6;

/**
 * Rows are picked independently, each with its own odds. Given that as many are picked as expected, what is the
 * chance that their values sum to s or more? Skovgaard's (1987) saddlepoint approximation keeps its relative
 * error small far into the tail, even when only two rows are picked. With equal odds this is a permutation test.
 *
 * The saddlepoint minimises F(a, t) = Σ ln(1 − p + p·exp(a + t·value)) − a·picks − t·s.
 */
export class PickedSum {
  /** By group of like rows: how many there are, their value, and the chance that each is picked. */
  private readonly groups: number[] = [];
  private length = 0;
  /** F's gradient and Hessian at the point last evaluated. */
  private readonly slopes = new Float64Array(5);

  clear(): void {
    this.length = 0;
  }

  add(count: number, value: number, chance: number): void {
    this.groups[this.length++] = count;
    this.groups[this.length++] = value;
    this.groups[this.length++] = chance;
  }

  /** The largest sum of so many rows. */
  largest(picks: number): number {
    const { groups } = this;
    let sum = 0;
    for (let left = picks, ceiling = Infinity; left > 0; ) {
      let [value, count] = [-Infinity, 0];
      for (let g = 0; g < this.length; g += 3) {
        if (groups[g + 1] >= ceiling || groups[g + 1] < value) continue;
        count = groups[g] + (groups[g + 1] === value ? count : 0);
        value = groups[g + 1];
      }
      sum += Math.min(left, count) * value;
      [left, ceiling] = [left - count, value];
    }
    return sum;
  }

  /** `sum` must be attainable. For `whole` values it is a whole number, and its own chance counts in full. */
  upperTail(picks: number, sum: number, whole = false): number {
    const { slopes } = this;
    const s = whole ? sum - 0.5 : sum;
    let [a, t] = [0, 0];
    let least = this.evaluate(a, t, picks, s);
    const variance = slopes[2];
    if (!(slopes[1] < 0)) return 1;
    for (let steps = 0; steps < MAX_STEPS; steps++) {
      const determinant = slopes[2] * slopes[4] - slopes[3] * slopes[3];
      const da = (slopes[3] * slopes[1] - slopes[4] * slopes[0]) / determinant;
      const dt = (slopes[3] * slopes[0] - slopes[2] * slopes[1]) / determinant;
      const gain = -(da * slopes[0] + dt * slopes[1]);
      if (!(gain > TOLERANCE)) break;
      // A long step can saturate every row, and leave no curvature to find the way back by.
      let length = Math.min(1, (2 + Math.abs(a)) / Math.abs(da));
      let next = this.evaluate(a + length * da, t + length * dt, picks, s);
      while (!(next < least - (length * gain) / 4) && length > 1e-12) {
        length /= 3;
        next = this.evaluate(a + length * da, t + length * dt, picks, s);
      }
      [a, t, least] = [a + length * da, t + length * dt, next];
    }
    const w = Math.sqrt(-2 * least);
    // So near the centre the formula is 0/0, and the tail is of no interest.
    if (!(w > 0.1)) return 0.5;
    const curvature = Math.max(0, slopes[2] * slopes[4] - slopes[3] * slopes[3]) / variance;
    const u = (whole ? 2 * Math.sinh(t / 2) : t) * Math.sqrt(curvature);
    // At the largest attainable sum the approximation breaks down, but Chernoff's bound is exact.
    const bound = Math.exp(least) * Math.sqrt(2 * Math.PI * (variance + 1 / 6));
    return Math.min(bound, u > 0 ? normalTail(w + Math.log(u / w) / w) : 1);
  }

  private evaluate(a: number, t: number, picks: number, sum: number): number {
    const { groups, slopes } = this;
    let total = -a * picks - t * sum;
    slopes.fill(0);
    slopes[0] = -picks;
    slopes[1] = -sum;
    for (let g = 0; g < this.length; g += 3) {
      const count = groups[g];
      const value = groups[g + 1];
      const tilt = a + t * value;
      const shrink = Math.exp(-Math.abs(tilt));
      const picked = groups[g + 2] * (tilt > 0 ? 1 : shrink);
      const left = (1 - groups[g + 2]) * (tilt > 0 ? shrink : 1);
      const scale = 1 / (picked + left);
      const mean = count * picked * scale;
      const variance = mean * left * scale;
      total += count * (Math.max(tilt, 0) - Math.log(scale));
      slopes[0] += mean;
      slopes[1] += mean * value;
      slopes[2] += variance;
      slopes[3] += variance * value;
      slopes[4] += variance * value * value;
    }
    return total;
  }
}

import type { Threshold } from '../../icp/judge';

/** Values on either side of where `fails` turns true: the first passes and the second fails. */
function bracket(fails: (value: number) => boolean): [number, number] {
  let [low, high] = [0, Infinity];
  for (let step = 0; step < 64 && high > low * 1.001; step++) {
    const value = high === Infinity ? 2 * low + 1 : (low + high) / 2;
    if (fails(value)) high = value;
    else low = value;
  }
  return [low, high];
}

/** Bounds on the three statistics of the test `normal` in one environment, compared without a division. */
export class NormalLimits {
  private readonly perInside: number;
  private readonly perOutside: number;
  private readonly insideWeight: number;
  private readonly outsideWeight: number;
  private readonly wider: number;
  private readonly narrower: number;

  /** On the `failing` side, what is beyond them surely fails. Otherwise, what is not beyond them surely passes. */
  constructor(threshold: Threshold, env: number, inside: number, outside: number, failing: boolean) {
    const side = Number(failing);
    // The range of Welch's degrees of freedom.
    const degrees = failing ? Math.min(inside, outside) - 1 : inside + outside - 2;
    const student =
      bracket((square) => threshold.student(square, degrees))[side] / (1 / inside + 1 / outside) ** 2;
    const [wider, narrower] = [0, 1].map(
      (i) => bracket((ratio) => threshold.statistic(2 * env + i, ratio))[side],
    );
    this.perInside = 1 / inside;
    this.perOutside = 1 / outside;
    this.insideWeight = student / (inside * (inside - 1));
    this.outsideWeight = student / (outside * (outside - 1));
    this.wider = (wider * (inside - 1)) / (outside - 1);
    this.narrower = (narrower * (outside - 1)) / (inside - 1);
  }

  /**
   * Bit t says whether target t is beyond the bounds. In `states`, its residuals' sum of squares over all rows is
   * at `pooled` + t, that in the environment at `own` + t, and their sum there at `sums` + t.
   */
  beyond(states: number[], pooled: number, own: number, sums: number, count: number): number {
    const { perInside, perOutside, insideWeight, outsideWeight, wider, narrower } = this;
    let bits = 0;
    for (let t = count - 1; t >= 0; t--) {
      const shift = states[(sums + t) | 0] ** 2;
      const squares = states[(own + t) | 0];
      const inside = squares - shift * perInside;
      const outside = states[(pooled + t) | 0] - squares - shift * perOutside;
      bits =
        (bits << 1) |
        +(shift > insideWeight * inside + outsideWeight * outside) |
        +(inside > wider * outside) |
        +(outside > narrower * inside);
    }
    return bits;
  }
}

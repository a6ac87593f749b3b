import type { Rng } from '../../numeric/rng';
import type { NoiseRange } from '../model/channel';

/**
 * Draws σ² from its range, mostly near the top. It serves events whose chance falls at least like exp(−tilt·f) as σ²
 * goes the share f of the way down.
 */
export class NoiseTilt {
  /** The last draw. */
  variance: number;

  constructor(readonly range: NoiseRange) {
    this.variance = range.most;
  }

  /** Returns tilt·f, the logarithm of how much less often this σ² is drawn than the largest. */
  draw(rng: Rng, tilt: number): number {
    const { least, most } = this.range;
    if (least === most) return 0;
    const share = tilt > 0 ? -Math.log1p(rng.unit() * Math.expm1(-tilt)) / tilt : rng.unit();
    this.variance = Math.max(least, most - share * (most - least));
    return tilt * share;
  }
}

/** The mean of exp(−tilt·f) over the range. */
export function meanOverNoise(tilt: number): number {
  return tilt > 0 ? -Math.expm1(-tilt) / tilt : 1;
}

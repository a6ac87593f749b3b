import type { NoiseRange } from '../model/channel';

/** With this many values of σ², the mean of a bound that falls exponentially is within about 10%. */
const VALUES = 24;

/**
 * A bound on the mean over the noise's range of a probability that grows with σ². `boundAt` bounds it at one σ², and
 * so on one `side` of that. The range is cut where that gains most, and each piece takes the value at its safe end.
 */
export function averageOverNoise(
  { least, most }: NoiseRange,
  side: 'lower' | 'upper',
  boundAt: (variance: number) => number,
): number {
  if (least === most) return boundAt(least);
  const cuts = [least, most];
  const values = cuts.map((cut) => boundAt(cut));
  while (cuts.length < VALUES) {
    const gaps = cuts.slice(1).map((cut, i) => (cut - cuts[i]) * (values[i + 1] - values[i]));
    const widest = gaps.indexOf(Math.max(...gaps));
    if (!(gaps[widest] > 0)) break;
    cuts.splice(widest + 1, 0, (cuts[widest] + cuts[widest + 1]) / 2);
    values.splice(widest + 1, 0, boundAt(cuts[widest + 1]));
  }
  let mean = 0;
  for (let i = 1; i < cuts.length; i++) {
    const value = side === 'lower' ? Math.max(...values.slice(0, i)) : Math.min(...values.slice(i));
    mean += ((cuts[i] - cuts[i - 1]) / (most - least)) * value;
  }
  return mean;
}

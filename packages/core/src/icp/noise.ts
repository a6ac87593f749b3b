import { fisherTail } from '../numeric/fisher';
import type { Rng } from '../numeric/rng';

export const NOISES = ['gaussian', 't5', 'exponential'] as const;
export type Noise = (typeof NOISES)[number];

/** Fills `values` with independent noise of mean 0 and variance 1. */
type FillNoise = (rng: Rng, values: Float64Array) => void;

const LAYERS = 1024;

/** A density that falls from 1 at x = 0. */
interface Slope {
  density(x: number): number;
  inverse(height: number): number;
  /** Where the tail begins: as far out as lets `LAYERS` layers reach the top. */
  edge: number;
  tailArea(edge: number): number;
  drawTail(rng: Rng, edge: number): number;
  /** Whether it is mirrored about 0. Otherwise its mean is 1, which is subtracted. */
  symmetric: boolean;
}

const SLOPES: Record<Exclude<Noise, 'gaussian'>, Slope> = {
  exponential: {
    density: (x) => Math.exp(-x),
    inverse: (height) => -Math.log(height),
    edge: 9.25,
    tailArea: (edge) => Math.exp(-edge),
    drawTail: (rng, edge) => edge + rng.exponential(),
    symmetric: false,
  },
  t5: {
    density: (x) => (1 + (x * x) / 3) ** -3,
    inverse: (height) => Math.sqrt(3 / Math.cbrt(height) - 3),
    edge: 7.76,
    tailArea: (edge) => (fisherTail((5 / 3) * edge * edge, 1, 5) * 3 ** 1.5 * Math.PI) / 16,
    drawTail(rng, edge) {
      for (;;) {
        const x = edge * rng.unit() ** -0.2;
        if (rng.unit() < (1 + 3 / (x * x)) ** -3) return x;
      }
    },
    symmetric: true,
  },
};

/** Marsaglia and Tsang's method: layers of equal area cover the density, and nearly all of each lies under it. */
function ziggurat(slope: Slope): FillNoise {
  const { symmetric } = slope;
  // Layer i is `widths[i]` wide, between `heights[i]` and `heights[i + 1]`. Those past the top have no width.
  const widths = new Float64Array(LAYERS + 1);
  const heights = new Float64Array(LAYERS + 1).fill(1);
  const words = new Int32Array(512);
  heights[1] = slope.density(slope.edge);
  const area = slope.edge * heights[1] + slope.tailArea(slope.edge);
  widths[0] = area / heights[1];
  for (let i = 1; i < LAYERS && heights[i] < 1; i++) {
    widths[i] = slope.inverse(heights[i]);
    heights[i + 1] = heights[i] + area / widths[i];
  }

  function finish(rng: Rng, word: number): number {
    const layer = word & (LAYERS - 1);
    let x = Math.abs((word >> 10) + 0.5) * 2 ** -21 * widths[layer];
    if (x >= widths[layer + 1]) {
      if (layer === 0) x = slope.drawTail(rng, slope.edge);
      else if (heights[layer] + rng.unit() * (heights[layer + 1] - heights[layer]) >= slope.density(x))
        return finish(rng, rng.int32());
    }
    return symmetric ? (word < 0 ? -x : x) : x - 1;
  }

  // As for normal noise, a draw takes 32 random bits.
  return (rng, values) => {
    for (let start = 0; start < values.length; start += words.length) {
      const count = Math.min(words.length, values.length - start);
      rng.fillInt32(words, count);
      for (let i = 0; i < count; i++) {
        const layer = words[i] & 1023;
        const x = ((words[i] >> 10) + 0.5) * 2 ** -21 * widths[layer];
        if (Math.abs(x) >= widths[layer + 1]) values[start + i] = finish(rng, words[i]);
        else values[start + i] = symmetric ? x : Math.abs(x) - 1;
      }
    }
  };
}

export function noiseSource(noise: Noise): FillNoise {
  return noise === 'gaussian' ? (rng, values) => rng.fillNormal(values) : ziggurat(SLOPES[noise]);
}

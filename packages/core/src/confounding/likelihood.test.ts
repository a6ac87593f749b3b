import { expect, test } from 'vitest';
import { seededRng } from '../numeric/rng';
import { likeliestTheta, logLikelihood, squareAndNormalise } from './likelihood';

test('no θ on a fine grid beats the maximum, with several peaks and at either end', () => {
  const rng = seededRng(1);
  const seen = { zero: 0, infinite: 0, severalPeaks: 0 };
  for (let draw = 0; draw < 1500; draw++) {
    const [d, spread] = [2 + rng.integer(12), rng.uniform(0.1, 5)];
    const eigenvalues = new Float64Array(d).map(() => Math.exp(spread * rng.normal()));
    const weights = eigenvalues.map((l) => rng.normal() * l ** -rng.uniform(0, 0.5));
    squareAndNormalise(weights);
    const spectrum = { eigenvalues, weights };
    const grid = Array.from({ length: 1500 }, (_, i) => logLikelihood(spectrum, Math.exp(i / 25 - 30)));
    const theta = likeliestTheta(spectrum);
    expect(logLikelihood(spectrum, theta)).toBeGreaterThan(Math.max(...grid) - 1e-9);
    seen.zero += theta === 0;
    seen.infinite += theta === Infinity;
    seen.severalPeaks +=
      grid.filter((value, i) => value > 1e-9 + Math.max(grid[i - 1], grid[i + 1])).length > 1;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

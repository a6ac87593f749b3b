import { describe, expect, it } from 'vitest';
import { exactValues, referenceCases, runCell } from './cell.oracle';

const minDistanceCases = referenceCases.filter(({ params }) => params.decoder.startsWith('min-distance'));

describe('reference cases', () => {
  it.each(referenceCases)('gives the bounds of $params', ({ params, bounds }) => {
    const found = exactValues(params);
    for (const [name, value] of Object.entries(bounds))
      expect(Math.abs(found[name] - value), name).toBeLessThanOrEqual(1e-6 * value);
  });

  describe.each(['plain', 'importance'])('by the %s estimator', (estimator) => {
    it.each(minDistanceCases.filter(({ p_err }) => p_err.value))('matches $params', ({ params, p_err }) => {
      const { value, se } = runCell({ ...params, estimator }, { trials: 200_000 }).p_err;
      expect(Math.abs(value - p_err.value)).toBeLessThan(4 * Math.hypot(se, p_err.se));
    });
  });

  it.each(referenceCases.filter(({ p_err }) => p_err.between))('finds the rare errors of $params', (rare) => {
    const { p_err, trials } = runCell(rare.params, { precision: 0.01, trials: 5000 });
    expect(trials).toBeLessThan(5000);
    for (const end of rare.p_err.between) expect(Math.abs(p_err.value / end - 1)).toBeLessThan(0.01);
    expect(p_err.lo).toBeLessThan(rare.p_err.between[0]);
    expect(p_err.hi).toBeGreaterThanOrEqual(rare.p_err.between[0]);
  });
});

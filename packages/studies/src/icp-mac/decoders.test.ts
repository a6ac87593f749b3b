import { describe, expect, it } from 'vitest';
import { referenceCases, runCell } from './cell.oracle';

describe('reference cases', () => {
  it.each(referenceCases.filter(({ params }) => !params.decoder.startsWith('min-distance')))(
    'matches $params',
    (reference) => {
      const { value, se } = runCell(reference.params, { trials: 400_000 }).p_err;
      expect(Math.abs(value - reference.p_err.value)).toBeLessThan(4 * Math.hypot(se, reference.p_err.se));
    },
  );
});

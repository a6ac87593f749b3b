import { describe, expect, it } from 'vitest';
import { referenceCases, runCell } from './cell.oracle';

const minDistanceCases = referenceCases.filter(({ params }) => params.decoder.startsWith('min-distance'));

describe('reference cases', () => {
  it.each(minDistanceCases.filter(({ p_err }) => p_err.value))(
    'counts the errors of $params',
    (reference) => {
      const { value, se } = runCell({ ...reference.params, estimator: 'plain' }, { trials: 200_000 }).p_err;
      expect(Math.abs(value - reference.p_err.value)).toBeLessThan(4 * Math.hypot(se, reference.p_err.se));
    },
  );
});

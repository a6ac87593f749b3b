import { defineStudy, z } from 'csweep';

export default defineStudy({
  name: 'coin',
  // Without `version`, any edit to this file or its local imports gives new cells.
  params: z.object({
    p: z.number().min(0).max(1).describe('Chance of heads'),
    stake: z.number().positive().default(1).describe('Won on heads, lost on tails'),
  }),
  metrics: { heads: 'rate', payout: 'mean' },
  exact: { expected_payout: ({ p, stake }) => stake * (2 * p - 1) },
  // Runs before a cell's trials, so set-up belongs here. Draw all randomness from `rng`.
  prepare: ({ p, stake }) => ({
    trial: (rng) => {
      const heads = rng.bernoulli(p);
      return { heads, payout: heads ? stake : -stake };
    },
  }),
});

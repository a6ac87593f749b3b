import { expect, it } from 'vitest';
import { seededRng } from '../../numeric/rng';
import { UnionCover } from '../bounds/union-cover';
import { randomModel } from '../brute-force.oracle';
import { scoreAgainstCounting, summarise } from './counting.oracle';
import { CoverEvents } from './cover-events';
import { sequentialTrials } from './sequential-trials';
import { UnionSampler } from './union-sampler';

it.each([
  [
    'the union sampler, with most patterns in unopened subtrees,',
    (rng, model, sameSize) => {
      const cover = new UnionCover(model, sameSize, -2, rng.choice([0, 20, 1000]));
      const events = new CoverEvents(model, sameSize, 1e6, cover);
      if (cover.logWhole > cover.logTotal - 2 && rng.bernoulli(0.5)) events.proposals = 2;
      return (
        Math.abs(cover.logTotal) <= 3 && ((_, trials) => new UnionSampler(events).weigh(rng, trials).errors)
      );
    },
  ],
  ['the sequential sampler', (_, model, sameSize) => !sameSize && sequentialTrials(model, 1e6)],
])('%s agrees with counting errors', (_, samplerFor) => {
  const rng = seededRng(1);
  const scores = [];
  while (scores.length < 80) {
    const { model, sameSize } = randomModel(rng, 2 + rng.integer(6));
    const weigh = samplerFor(rng, model, sameSize);
    if (weigh) scores.push(...scoreAgainstCounting(rng, model, sameSize, () => weigh(rng, 6000)));
  }
  const { largest, together } = summarise(scores);
  expect(largest).toBeLessThan(4);
  expect(together).toBeLessThan(3.5);
});

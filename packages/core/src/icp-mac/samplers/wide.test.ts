import { expect, it } from 'vitest';
import { seededRng } from '../../numeric/rng';
import { GroupedCover } from '../bounds/grouped-cover';
import { SupportPairs } from '../bounds/support-pairs';
import { distanceBounds, randomModel } from '../brute-force.oracle';
import { supportCount } from '../model/support';
import { scoreAgainstCounting, summarise } from './counting.oracle';
import { eventsOf } from './estimator';
import { UnionSampler } from './union-sampler';

const UNIONS = [
  [
    'groups of subtrees',
    (rng, model, sameSize) => new GroupedCover(model, sameSize, rng.uniform(-10, -2), 1e9),
  ],
  [
    'pairs of supports',
    (_, model, sameSize) =>
      sameSize && supportCount(model.channel.m, model.k) > 1 && new SupportPairs(model, 9),
  ],
];

it.each(UNIONS)('bounds the union from above by %s, at any lower noise too', (name, unionFor) => {
  const rng = seededRng(1);
  for (let round = 0; round < 100; round++) {
    const { model, sameSize } = randomModel(rng, 2 + rng.integer(5));
    const union = unionFor(rng, model, sameSize);
    if (!union || union.logTotal === Infinity) continue;
    const exact = distanceBounds(model, sameSize).union;
    expect(Math.exp(union.logTotal)).toBeGreaterThanOrEqual(exact * (1 - 1e-9));
    if (name === 'pairs of supports')
      expect(Math.exp(union.logTotal)).toBeLessThanOrEqual(1.05 * exact + 1e-300);
    const half = model.noise.most / 2;
    const quieter = distanceBounds({ ...model, noise: { least: half, most: half } }, sameSize).union;
    expect(union.totalAt(1 / (16 * half))).toBeGreaterThanOrEqual(quieter * (1 - 1e-9));
  }
});

it.each(UNIONS)('samples from %s at the rate that counting gives', (_, unionFor) => {
  const rng = seededRng(2);
  const scores = [];
  while (scores.length < 40) {
    const { model, sameSize } = randomModel(rng, 3 + rng.integer(6));
    const union = unionFor(rng, model, sameSize);
    if (!union || Math.abs(union.logTotal + 1) > 2.5) continue;
    const weigh = () => new UnionSampler(eventsOf(model, sameSize, 1e6, union)).weigh(rng, 1500).errors;
    scores.push(...scoreAgainstCounting(rng, model, sameSize, weigh));
  }
  const { largest, together } = summarise(scores);
  expect(largest).toBeLessThan(4);
  expect(together).toBeLessThan(3.5);
});

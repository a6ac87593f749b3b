import { Memo } from '@csweep/base';
import {
  type Codebooks,
  drawCodebooks,
  type JointEvents,
  jointEvents,
  jointTrials,
  MOST_LISTED,
  overSingleSenders,
  type PairBounds,
  pairBounds,
} from '@csweep/core/gaussian-mac';
import { largestSampledUnion, reportedUpperBound, UnionSampler } from '@csweep/core/icp-mac';
import type { Simulator } from '@csweep/sweep';
import { gainsOf, type metrics, type Params } from './schema';

/** Listing costs the square of the messages, and counting the inverse of the rate. They break even about here. */
const MOST_PAIRS_TIMES_RATE = 1e6;

const codebooks = new Memo<Codebooks>(2);
const bounds = new Memo<PairBounds>(1);
const listed = new Memo<JointEvents | undefined>(1);

function codebooksOf(params: Params): Codebooks {
  const { m, n, design_seed } = params;
  const gains = gainsOf(params);
  return codebooks.get([String(gains), m, n, design_seed], () => drawCodebooks(gains, m, n, design_seed));
}

/** Whether the joint messages are few enough for weighted trials. */
export function canList({ k = 0, m }: Params): boolean {
  return m ** k <= MOST_LISTED;
}

/** Undefined where errors are to be counted. */
export function jointEventsOf(params: Params): JointEvents | undefined {
  const { k = 0, m, estimator } = params;
  if (estimator === 'plain' || !canList(params)) return undefined;
  const [books, sigma] = [codebooksOf(params), Math.sqrt(params.sigma2)];
  return listed.get([books, sigma, estimator], () => {
    if (estimator === 'auto' && m ** (2 * k) * overSingleSenders(books, sigma) > MOST_PAIRS_TIMES_RATE)
      return undefined;
    return jointEvents(books, sigma, largestSampledUnion(estimator));
  });
}

export function separateBound(params: Params, side: keyof PairBounds): number | null {
  const books = codebooksOf(params);
  const bound = bounds.get([books, params.sigma2], () => pairBounds(books, Math.sqrt(params.sigma2)))[side];
  if (bound !== null) return bound;
  const events = jointEventsOf(params);
  return events ? reportedUpperBound(events.total) : null;
}

export function separateSimulator(params: Params): Simulator<typeof metrics> {
  const { k = 0, sigma2, max_nodes } = params;
  const events = jointEventsOf(params);
  if (events) {
    const sampler = new UnionSampler(events);
    return {
      batch(rng, trials, { p_err, p_sender }): void {
        const { errors, falseCauses } = sampler.weigh(rng, trials);
        p_err.weigh(errors);
        p_sender.weigh(falseCauses);
      },
    };
  }
  const countWrong = jointTrials(codebooksOf(params), Math.sqrt(sigma2), max_nodes);
  return {
    batch(rng, trials, { p_err, p_sender }): void {
      const counts = countWrong(rng, trials);
      p_err.count(trials - counts[0], trials);
      for (let wrong = 0; wrong <= k; wrong++) p_sender.repeat(wrong / k, counts[wrong]);
    },
  };
}

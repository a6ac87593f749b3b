import { normalTail } from '../numeric/normal';
import type { Codebooks } from './codebooks';
import { gramMatrix, messageDistances } from './distances';

/** The most joint messages for which every pair is visited. */
export const MOST_MESSAGES = 2048;
/** A term whose exponent is this far below the nearest rival's is bounded instead of computed. */
const NEGLIGIBLE = 25;

export interface PairBounds {
  /** The mean over messages of Q(d/2σ), with d the distance to the nearest other. */
  lower: number;
  /** The mean over messages of the sum of Q(d/2σ) over all others. */
  upper: number | null;
}

function overAllPairs(books: Codebooks, sigma: number): PairBounds {
  const { senders, size } = books;
  const count = size ** senders;
  const distancesFrom = messageDistances(books);
  const squares = new Float64Array(count);
  const tail = (square: number): number => normalTail(Math.sqrt(square) / (2 * sigma));
  let [lower, upper] = [0, 0];
  for (let message = 0; message < count; message++) {
    distancesFrom(message, squares);
    const nearest = squares.reduce((least, square) => Math.min(least, square));
    const far = nearest + 8 * sigma * sigma * NEGLIGIBLE;
    lower += tail(nearest);
    // Each pair counts for both of its messages, and a sum past 1 says nothing.
    if (upper >= count) continue;
    upper += 2 * (count - message - 1) * tail(far);
    for (let other = message + 1; other < count; other++)
      if (squares[other] < far) upper += 2 * tail(squares[other]);
  }
  return { lower: lower / count, upper: Math.min(1, Math.max(upper / count, 1e-300)) };
}

/** The lower bound from rivals that differ in one sender: the mean of a maximum of independent terms. */
function overSingleSenders(books: Codebooks, sigma: number): number {
  const { senders, size } = books;
  const terms = Array.from({ length: senders }, (_, sender) =>
    gramMatrix(books, sender * size, size).map((row, a, gram) => {
      const nearest = row.reduce(
        (least, product, b) => (a === b ? least : Math.min(least, row[a] + gram[b][b] - 2 * product)),
        Infinity,
      );
      return { sender, tail: normalTail(Math.sqrt(Math.max(0, nearest)) / (2 * sigma)) };
    }),
  ).flat();
  const remaining = new Array<number>(senders).fill(size);
  // From the largest term down, `unclaimed` is the chance that no larger one was sent.
  let [mean, unclaimed] = [0, 1];
  for (const { sender, tail } of terms.sort((a, b) => b.tail - a.tail)) {
    const chance = unclaimed / remaining[sender]--;
    mean += chance * tail;
    unclaimed -= chance;
  }
  return mean;
}

/** Past `MOST_MESSAGES`, the lower bound is looser and there is no upper one. */
export function pairBounds(books: Codebooks, sigma: number): PairBounds {
  return books.size ** books.senders <= MOST_MESSAGES
    ? overAllPairs(books, sigma)
    : { lower: overSingleSenders(books, sigma), upper: null };
}

import { MessagePairs } from '../icp-mac/bounds/message-pairs';
import { drawBeyond } from '../icp-mac/samplers/half-space';
import type { ErrorEvents } from '../icp-mac/samplers/union-sampler';
import { dot, PackedColumns } from '../numeric/dense/products';
import { normalTail } from '../numeric/normal';
import { type Codebooks, signalAt } from './codebooks';
import { JointMessages, unrank } from './distances';
import { differences } from './joint-decoder';

/** The most joint messages whose pairs are listed: a few seconds' work. */
export const MOST_LISTED = 2 ** 16;

export interface JointEvents extends ErrorEvents {
  /** The union bound. */
  total: number;
}

/**
 * The events "one message is sent and another is nearer to what is received", with an entry for each message and its
 * pairs with the earlier ones. A trial measures the distance to every message, which both counts and decodes.
 * Returns nothing if the union bound is above `limit`.
 */
export function jointEvents(books: Codebooks, sigma: number, limit: number): JointEvents | undefined {
  const { senders, size, dimension, words } = books;
  const messages = new JointMessages(books);
  const pairs = new MessagePairs(messages, sigma * sigma, limit);
  if (!(pairs.total < Infinity)) return undefined;
  const packed = new PackedColumns(dimension, senders * size).load(words);
  const [sent, rival] = [0, 1].map(() => new Int32Array(senders));
  // The gap is the rival's signal less the sent one.
  const [gap, received] = [0, 1].map(() => new Float64Array(dimension));
  const products = new Float64Array(senders * size);
  const squares = new Float64Array(messages.count);
  // The trial in hand.
  let message = 0;
  let squared = 0;
  const edge = (): number => Math.sqrt(squared) / (2 * sigma);

  return {
    total: pairs.total,
    logMasses: pairs.masses.map(Math.log),

    propose(rng, row): number {
      const other = pairs.draw(rng, row);
      message = rng.int32() < 0 ? row : other;
      unrank(message, size, sent);
      unrank(row + other - message, size, rival);
      for (let t = 0; t < gap.length; t++) gap[t] = signalAt(books, rival, t) - signalAt(books, sent, t);
      squared = dot(gap, 0, gap, 0, gap.length);
      return normalTail(edge()) / pairs.chance(row, other);
    },

    complete(rng): number {
      rng.fillNormal(received);
      drawBeyond(rng, gap, squared, edge(), received, 0);
      for (let t = 0; t < received.length; t++) received[t] = sigma * received[t] + signalAt(books, sent, t);
      packed.multiply(received, products);
      messages.distancesTo(0, products, squares, squares.length);
      let winners = 0;
      let least = squares[message];
      for (let other = 0; other < squares.length; other++) {
        if (squares[other] >= squares[message]) continue;
        winners++;
        if (squares[other] >= least) continue;
        least = squares[other];
        unrank(other, size, rival);
      }
      this.falseShare = differences(rival, sent) / senders;
      return winners;
    },
  };
}

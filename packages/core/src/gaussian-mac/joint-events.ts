import { MessagePairs } from '../icp-mac/bounds/message-pairs';
import { drawBeyond } from '../icp-mac/samplers/half-space';
import type { ErrorEvents } from '../icp-mac/samplers/union-sampler';
import { dot, PackedColumns } from '../numeric/dense/products';
import { normalTail } from '../numeric/normal';
import type { Rng } from '../numeric/rng';
import { type Codebooks, signalAt } from './codebooks';
import { JointMessages, spell } from './distances';
import { differences } from './joint-decoder';

/** The most joint messages whose pairs are listed: a few seconds' work. */
export const MOST_LISTED = 2 ** 16;

/**
 * The events "one message is sent and another is nearer to what is received", with an entry for each message and its
 * pairs with the earlier ones. A trial measures the distance to every message, which both counts and decodes.
 */
export class JointEvents implements ErrorEvents {
  readonly logMasses: Float64Array;
  /** The union bound, or Infinity if it is above `limit`; the events are then of no use. */
  readonly total: number;
  /** The share of the senders that the last trial decoded wrongly. */
  falseShare = 0;
  private readonly messages: JointMessages;
  private readonly pairs: MessagePairs;
  private readonly packed: PackedColumns;
  private readonly sent: Int32Array;
  private readonly rival: Int32Array;
  /** The rival's signal less the sent one. */
  private readonly gap: Float64Array;
  private readonly received: Float64Array;
  private readonly products: Float64Array;
  private readonly squares: Float64Array;
  private message = 0;
  private squared = 0;

  constructor(
    private readonly books: Codebooks,
    private readonly sigma: number,
    limit: number,
  ) {
    const { senders, size, dimension, words } = books;
    this.messages = new JointMessages(books);
    this.pairs = new MessagePairs(this.messages, sigma * sigma, limit);
    this.total = this.pairs.total;
    this.logMasses = this.pairs.masses.map(Math.log);
    this.packed = new PackedColumns(dimension, senders * size).load(words);
    [this.sent, this.rival] = [0, 1].map(() => new Int32Array(senders));
    [this.gap, this.received] = [0, 1].map(() => new Float64Array(dimension));
    this.products = new Float64Array(senders * size);
    this.squares = new Float64Array(this.messages.count);
  }

  propose(rng: Rng, row: number): number {
    const { books, sent, rival, gap, pairs } = this;
    const other = pairs.draw(rng, row);
    this.message = rng.int32() < 0 ? row : other;
    spell(this.message, books.size, sent);
    spell(row + other - this.message, books.size, rival);
    for (let t = 0; t < gap.length; t++) gap[t] = signalAt(books, rival, t) - signalAt(books, sent, t);
    this.squared = dot(gap, 0, gap, 0, gap.length);
    return normalTail(this.edge()) / pairs.chance(row, other);
  }

  complete(rng: Rng): number {
    const { books, sent, received, products, squares, message, sigma } = this;
    rng.fillNormal(received);
    drawBeyond(rng, this.gap, this.squared, this.edge(), received, 0);
    for (let t = 0; t < received.length; t++) received[t] = sigma * received[t] + signalAt(books, sent, t);
    this.packed.multiply(received, products);
    this.messages.distancesTo(0, products, squares, squares.length);
    let winners = 0;
    let least = squares[message];
    for (let other = 0; other < squares.length; other++) {
      if (squares[other] >= squares[message]) continue;
      winners++;
      if (squares[other] >= least) continue;
      least = squares[other];
      spell(other, books.size, this.rival);
    }
    this.falseShare = differences(this.rival, sent) / books.senders;
    return winners;
  }

  private edge(): number {
    return Math.sqrt(this.squared) / (2 * this.sigma);
  }
}

import type { Messages } from '../icp-mac/bounds/message-pairs';
import { dot } from '../numeric/dense/products';
import type { Codebooks } from './codebooks';

export function gramMatrix({ words, dimension }: Codebooks, first: number, count: number): Float64Array[] {
  return Array.from({ length: count }, (_, a) =>
    new Float64Array(count).map((_, b) =>
      dot(words, (first + a) * dimension, words, (first + b) * dimension, dimension),
    ),
  );
}

/** Writes the codewords of a joint message, whose digits in base `size` are the senders' choices. */
export function unrank(message: number, size: number, out: Int32Array): void {
  for (let i = 0, left = message | 0; i < out.length; i++) {
    const next = (left / size) | 0;
    out[i] = (i - next) * size + left;
    left = next;
  }
}

/** The joint messages, numbered as `unrank` reads them, and the distances between their signals. */
export class JointMessages implements Messages {
  readonly count: number;
  /** Random codewords never tie. */
  readonly tie = 0;
  /** By message: the squared length of its signal. */
  readonly energies: Float64Array;
  private readonly gram: Float64Array[];
  private readonly sent: Int32Array;
  private readonly products: Float64Array;

  constructor(private readonly books: Codebooks) {
    const { senders, size } = books;
    this.count = size ** senders;
    this.gram = gramMatrix(books, 0, senders * size);
    this.sent = new Int32Array(senders);
    this.products = new Float64Array(senders * size);
    this.energies = new Float64Array(this.count).map((_, message) => {
      unrank(message, size, this.sent);
      let energy = 0;
      for (const a of this.sent) for (const b of this.sent) energy += this.gram[a][b];
      return energy;
    });
  }

  /** To the first `wanted` messages. */
  distancesFrom(message: number, out: Float64Array, wanted: number = message): void {
    const { sent, products, gram } = this;
    unrank(message, this.books.size, sent);
    products.fill(0);
    for (const word of sent)
      for (let other = 0; other < products.length; other++) products[other] += gram[word][other];
    this.distancesTo(this.energies[message], products, out, wanted);
  }

  /** The same from any point, given its squared length and its inner product with each codeword. */
  distancesTo(energy: number, products: Float64Array, out: Float64Array, wanted: number): void {
    const { senders, size } = this.books;
    const { energies } = this;
    out[0] = energy;
    for (let i = 0, filled = 1; i < senders; i++, filled *= size) {
      for (let j = Math.min(size, Math.ceil(wanted / filled)) - 1; j >= 0; j--) {
        const twice = 2 * products[i * size + j];
        const start = j * filled;
        for (let before = 0; before < filled; before++) out[start + before] = out[before] - twice;
      }
    }
    for (let other = 0; other < wanted; other++) out[other] += energies[other];
  }
}

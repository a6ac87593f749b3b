import { overBudget } from '../icp-mac/decoders/decoder';
import { multiplyColumns } from '../numeric/products';
import type { Rng } from '../numeric/rng';
import { type Codebooks, innerProduct } from './codebooks';

/**
 * Joint maximum-likelihood decoding, by branch and bound over the senders in turn.
 * Up to a constant, ‖y − Σcᵢ‖²/2 = Σᵢ (‖cᵢ‖²/2 − y·cᵢ) + Σ_{i<l} cᵢ·cₗ. Each choice adds its cross terms to
 * the later codewords' costs; cross terms among senders not yet decided are bounded by their least values.
 */
export class JointDecoder {
  readonly sent: Int32Array;
  readonly decoded: Int32Array;
  private readonly choices: Int32Array;
  private readonly received: Float64Array;
  /** By codeword: ‖c‖²/2, its inner products with the later senders' codewords, and the sum of each sender's least. */
  private readonly energies: Float64Array;
  private readonly crosses: Float64Array[];
  private readonly leastCross: Float64Array;
  /** By sender, then codeword: its cost given the choices before that sender, with its `leastCross`. */
  private readonly costs: Float64Array[];
  private best = 0;
  private nodes = 0;

  constructor(
    private readonly books: Codebooks,
    private readonly maxNodes: number,
  ) {
    const { senders, size, dimension, words } = books;
    const count = senders * size;
    this.sent = new Int32Array(senders);
    this.decoded = new Int32Array(senders);
    this.choices = new Int32Array(senders);
    this.received = new Float64Array(dimension);
    this.costs = Array.from(this.sent, () => new Float64Array(count));
    this.energies = new Float64Array(count).map((_, word) => innerProduct(books, word, word) / 2);
    this.leastCross = new Float64Array(count);
    this.crosses = Array.from(this.energies, (_, word) => {
      const later = word - (word % size) + size;
      const cross = new Float64Array(count - later);
      multiplyColumns(
        words.subarray(later * dimension),
        words.subarray(word * dimension, (word + 1) * dimension),
        cross,
      );
      for (let at = 0; at < cross.length; at += size)
        this.leastCross[word] += Math.min(...cross.subarray(at, at + size));
      return cross;
    });
  }

  /** Sends random messages through noise of spread `sigma`, and returns how many senders are decoded wrongly. */
  trial(rng: Rng, sigma: number): number {
    const { sent, decoded, received } = this;
    const { senders, size, dimension, words } = this.books;
    rng.fillNormal(received);
    for (let i = 0; i < senders; i++) {
      sent[i] = i * size + rng.integer(size);
      const scale = i === 0 ? sigma : 1;
      for (let t = 0, at = sent[i] * dimension; t < dimension; t++)
        received[t] = scale * received[t] + words[at + t];
    }
    this.decode(received);
    let wrong = 0;
    for (let i = 0; i < senders; i++) if (decoded[i] !== sent[i]) wrong++;
    return wrong;
  }

  /** Starts from the codewords in `sent`, which only prunes the search: the result is the minimum regardless. */
  decode(received: Float64Array): void {
    const { sent, energies, leastCross, crosses } = this;
    const { senders, size, words } = this.books;
    const costs = this.costs[0];
    multiplyColumns(words, received, costs);
    this.best = 0;
    for (let i = 0; i < senders; i++) {
      this.decoded[i] = sent[i];
      this.best += energies[sent[i]] - costs[sent[i]];
      for (let l = i + 1; l < senders; l++) this.best += crosses[sent[i]][sent[l] - (i + 1) * size];
    }
    let rest = 0;
    for (let i = 0, word = 0; i < senders; i++) {
      let least = Infinity;
      for (const end = word + size; word < end; word++) {
        costs[word] = energies[word] - costs[word] + leastCross[word];
        if (costs[word] < least) least = costs[word];
      }
      if (i > 0) rest += least;
    }
    this.nodes = 0;
    this.search(0, 0, rest);
  }

  /** `spent` is the cost of the earlier choices; the later senders add at least `rest`. */
  private search(sender: number, spent: number, rest: number): void {
    const { senders, size } = this.books;
    const costs = this.costs[sender];
    const later = (sender + 1) * size;
    for (let word = later - size; word < later; word++) {
      if (spent + costs[word] + rest >= this.best) continue;
      const total = spent + costs[word] - this.leastCross[word];
      this.choices[sender] = word;
      if (sender + 1 === senders) {
        this.best = total;
        for (let i = 0; i < senders; i++) this.decoded[i] = this.choices[i];
        continue;
      }
      this.nodes += senders - sender - 1;
      if (this.nodes > this.maxNodes)
        throw overBudget('Joint decoding', this.maxNodes, 'Lower k, m or sigma2');
      const next = this.costs[sender + 1];
      const cross = this.crosses[word];
      let afterNext = 0;
      let least = 0;
      for (let start = cross.length - size; start >= 0; start -= size) {
        afterNext += least;
        least = Infinity;
        for (let j = start; j < start + size; j++) {
          const cost = costs[later + j] + cross[j];
          next[later + j] = cost;
          if (cost < least) least = cost;
        }
      }
      if (total + least + afterNext < this.best) this.search(sender + 1, total, afterNext);
    }
  }
}

import { overBudget } from '../icp-mac/decoders/decoder';
import { PackedColumns } from '../numeric/packed-columns';
import { type Codebooks, innerProduct } from './codebooks';

/** The number of senders on which two joint messages differ. */
export function differences(a: Int32Array, b: Int32Array): number {
  let count = 0;
  for (let i = 0; i < a.length; i++) count += Number(a[i] !== b[i]);
  return count;
}

/**
 * Joint maximum-likelihood decoding, by branch and bound over the senders in turn.
 * Up to a constant, ‖y − Σcᵢ‖²/2 = Σᵢ (‖cᵢ‖²/2 − y·cᵢ) + Σ_{i<l} cᵢ·cₗ. Each choice adds its cross terms to
 * the later codewords' costs; cross terms among senders not yet decided are bounded by their least values.
 */
export class JointDecoder {
  readonly guess: Int32Array;
  readonly decoded: Int32Array;
  private readonly packed: PackedColumns;
  private readonly choices: Int32Array;
  /** By codeword: ‖c‖²/2, its inner products with the later senders' codewords, and the sum of each sender's least. */
  private readonly energies: Float64Array;
  private readonly crosses: Float64Array[];
  private readonly leastCross: Float64Array;
  /** By sender, then codeword: its cost given the choices before that sender, with its `leastCross`. */
  private readonly costs: Float64Array[];
  private best = 0;
  private nodes = 0;
  private stopsEarly = false;

  constructor(
    private readonly books: Codebooks,
    private readonly maxNodes: number,
  ) {
    const { senders, size, dimension, words } = books;
    const count = senders * size;
    this.packed = new PackedColumns(dimension, count).load(words);
    this.guess = new Int32Array(senders);
    this.decoded = new Int32Array(senders);
    this.choices = new Int32Array(senders);
    this.costs = Array.from(this.guess, () => new Float64Array(count));
    this.energies = new Float64Array(count).map((_, word) => innerProduct(books, word, word) / 2);
    this.leastCross = new Float64Array(count);
    this.crosses = Array.from(this.energies, (_, word) => {
      const later = word - (word % size) + size;
      this.packed.multiply(words.subarray(word * dimension), this.costs[0]);
      const cross = this.costs[0].slice(later);
      for (let at = 0; at < cross.length; at += size)
        this.leastCross[word] += Math.min(...cross.subarray(at, at + size));
      return cross;
    });
  }

  /** Starts from the codewords in `guess`, which only prunes the search: the result is the minimum regardless. */
  decode(received: Float64Array): void {
    this.run(received, false);
  }

  /** Whether `guess` would be decoded. The search ends at the first message that beats it. */
  confirms(received: Float64Array): boolean {
    this.run(received, true);
    return this.best > -Infinity;
  }

  private run(received: Float64Array, stopsEarly: boolean): void {
    this.stopsEarly = stopsEarly;
    const { guess, energies, leastCross, crosses } = this;
    const { senders, size } = this.books;
    const costs = this.costs[0];
    this.packed.multiply(received, costs);
    this.best = 0;
    for (let i = 0; i < senders; i++) {
      this.decoded[i] = guess[i];
      this.best += energies[guess[i]] - costs[guess[i]];
      for (let l = i + 1; l < senders; l++) this.best += crosses[guess[i]][guess[l] - (i + 1) * size];
    }
    for (let word = 0; word < costs.length; word++)
      costs[word] = energies[word] - costs[word] + leastCross[word];
    let rest = 0;
    for (let start = size; start < costs.length; start += size) {
      let least = start;
      // Without a branch, which would often be mispredicted.
      for (let word = start + 1; word < start + size; word++)
        least += (word - least) & -Number(costs[word] < costs[least]);
      rest += costs[least];
    }
    this.nodes = 0;
    if (senders === 1) this.finish(0, costs, leastCross);
    else this.search(0, 0, rest);
  }

  /** `spent` is the cost of the earlier choices; the later senders add at least `rest`. */
  private search(sender: number, spent: number, rest: number): void {
    const { senders, size } = this.books;
    const costs = this.costs[sender];
    const later = (sender + 1) * size;
    for (let word = later - size; word < later; word++) {
      if (spent + costs[word] + rest >= this.best) continue;
      const total = spent + costs[word] - this.leastCross[word];
      const cross = this.crosses[word];
      this.choices[sender] = word;
      this.nodes += senders - sender - 1;
      if (this.nodes > this.maxNodes)
        throw overBudget('Joint decoding', this.maxNodes, 'Lower k, m or sigma2');
      if (sender + 2 === senders) {
        this.finish(total, costs, cross);
        continue;
      }
      const next = this.costs[sender + 1];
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

  /** Tries each of the last sender's codewords, whose `costs` still lack `cross`. */
  private finish(spent: number, costs: Float64Array, cross: Float64Array): void {
    const { choices, decoded } = this;
    const first = costs.length - cross.length;
    let allowed = this.best - spent;
    for (let j = 0; j < cross.length; j++) {
      const cost = costs[first + j] + cross[j];
      if (cost >= allowed) continue;
      choices[choices.length - 1] = first + j;
      // Rounding can let the best message beat itself.
      if (differences(choices, decoded) === 0) continue;
      if (this.stopsEarly) {
        this.best = -Infinity;
        return;
      }
      allowed = cost;
      this.best = spent + cost;
      for (let i = 0; i < choices.length; i++) decoded[i] = choices[i];
    }
  }
}

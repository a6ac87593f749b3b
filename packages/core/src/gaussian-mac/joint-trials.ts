import { normalTail } from '../numeric/normal';
import { pickFrom } from '../numeric/pick';
import type { Rng } from '../numeric/rng';
import type { Codebooks } from './codebooks';
import { messageDistances, spell } from './distances';
import { differences, JointDecoder } from './joint-decoder';

/** Past this many joint messages, listing their pairs takes longer than a typical cell. */
const MOST_LISTED = 512;
/** Past this share of candidates, running every trial is as fast. */
const MOST_RISK = 0.8;

/**
 * The running sum of the chance that one of two messages is sent and the other is nearer to y.
 * The pair a > b is at a(a − 1)/2 + b.
 */
function listConfusions(books: Codebooks, sigma: number): Float64Array | undefined {
  const count = books.size ** books.senders;
  if (count > MOST_LISTED) return undefined;
  const distancesFrom = messageDistances(books);
  const squares = new Float64Array(count);
  const cumulative = new Float64Array((count * (count - 1)) / 2);
  let risk = 0;
  for (let a = 1, at = 0; a < count; a++) {
    distancesFrom(a, squares);
    for (let b = 0; b < a; b++) {
      risk += (2 * normalTail(Math.sqrt(squares[b]) / (2 * sigma))) / count;
      cumulative[at++] = risk;
    }
    if (risk > MOST_RISK) return undefined;
  }
  return cumulative;
}

/**
 * Trials of random messages through noise of spread `sigma`, thinned where that pays. To be decoded, a rival
 * must first beat the sent message. So a trial is a candidate for each such pair with that chance, its noise is
 * drawn given that event, and it is an error if that very rival is decoded. Each error then comes up exactly as
 * often as it naturally would.
 */
export class JointTrials {
  private readonly decoder: JointDecoder;
  private readonly confusions?: Float64Array;
  private readonly sent: Int32Array;
  private readonly received: Float64Array;
  /** The rival's signal less the sent one. */
  private readonly gap: Float64Array;

  constructor(
    private readonly books: Codebooks,
    private readonly sigma: number,
    maxNodes: number,
  ) {
    this.decoder = new JointDecoder(books, maxNodes);
    this.confusions = listConfusions(books, sigma);
    this.sent = new Int32Array(books.senders);
    this.received = new Float64Array(books.dimension);
    this.gap = new Float64Array(books.dimension);
  }

  /** Counts the trials by how many senders are decoded wrongly. */
  run(rng: Rng, trials: number): Float64Array {
    const { confusions } = this;
    const counts = new Float64Array(this.books.senders + 1);
    const drawn = confusions ? rng.binomial(trials, confusions[confusions.length - 1]) : trials;
    counts[0] = trials - drawn;
    for (let left = drawn; left > 0; left--)
      counts[confusions ? this.candidate(rng, pickFrom(rng, confusions)) : this.trial(rng)]++;
    return counts;
  }

  private trial(rng: Rng): number {
    const { sent, decoder } = this;
    const { senders, size } = this.books;
    for (let i = 0; i < senders; i++) decoder.guess[i] = sent[i] = i * size + rng.integer(size);
    rng.fillNormal(this.received);
    this.transmit();
    decoder.decode(this.received);
    return differences(decoder.decoded, sent);
  }

  private candidate(rng: Rng, pair: number): number {
    const { sent, received, gap, decoder } = this;
    const { senders, size, dimension, words } = this.books;
    const rival = decoder.guess;
    const a = Math.floor((1 + Math.sqrt(1 + 8 * pair)) / 2);
    const b = pair - (a * (a - 1)) / 2;
    const shift = (b - a) & (rng.int32() >> 31);
    spell(a + shift, size, sent);
    spell(b - shift, size, rival);
    rng.fillNormal(received);
    for (let t = 0; t < dimension; t++) gap[t] = 0;
    for (let i = 0; i < senders; i++) {
      if (rival[i] === sent[i]) continue;
      const to = rival[i] * dimension;
      const from = sent[i] * dimension;
      for (let t = 0; t < dimension; t++) gap[t] += words[to + t] - words[from + t];
    }
    let square = 0;
    let along = 0;
    for (let t = 0; t < dimension; t++) {
      square += gap[t] * gap[t];
      along += gap[t] * received[t];
    }
    const distance = Math.sqrt(square);
    const step = (distance * rng.normalTail(distance / (2 * this.sigma)) - along) / square;
    for (let t = 0; t < dimension; t++) received[t] += step * gap[t];
    this.transmit();
    return decoder.confirms(received) ? differences(rival, sent) : 0;
  }

  /** Scales the standard noise in `received`, and adds the sent codewords. */
  private transmit(): void {
    const { sent, received } = this;
    const { senders, dimension, words } = this.books;
    for (let i = 0; i < senders; i++) {
      const scale = i === 0 ? this.sigma : 1;
      for (let t = 0, at = sent[i] * dimension; t < dimension; t++)
        received[t] = scale * received[t] + words[at + t];
    }
  }
}

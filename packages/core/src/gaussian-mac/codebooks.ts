import { gaussianDesign } from '../icp-mac/model/design';
import { qrFactor } from '../numeric/dense/qr';

/** Each of `senders` has `size` codewords. Codeword j of sender i has the number i·size + j. */
export interface Codebooks {
  senders: number;
  size: number;
  /** At most senders·size: longer codewords are rotated into their own span. */
  dimension: number;
  /** One codeword after another, as received. Each codebook is centred, which moves all messages alike. */
  words: Float64Array;
}

/** Codewords with N(0, 1) entries, times each sender's gain. The strongest sender comes first. */
export function drawCodebooks(
  gains: readonly number[],
  size: number,
  length: number,
  seed: number,
): Codebooks {
  const senders = gains.length;
  const design = gaussianDesign(
    size,
    gains.map(() => length),
    seed,
  );
  const words = new Float64Array(senders * size * length);
  const byStrength = [...gains.keys()].sort((a, b) => Math.abs(gains[b]) - Math.abs(gains[a]));
  for (const [place, sender] of byStrength.entries()) {
    const book = design.matrix(sender);
    const mean = new Float64Array(length);
    for (let at = 0; at < book.length; at++) mean[at % length] += book[at] / size;
    words.set(
      book.map((entry, at) => gains[sender] * (entry - mean[at % length])),
      place * book.length,
    );
  }
  const count = senders * size;
  return length > count
    ? { senders, size, dimension: count, words: qrFactor(words, count) }
    : { senders, size, dimension: length, words };
}

/** Entry t of the sum of a message's codewords. */
export function signalAt({ senders, dimension, words }: Codebooks, message: Int32Array, t: number): number {
  let sum = 0;
  for (let i = 0; i < senders; i++) sum += words[(Math.imul(message[i], dimension) + t) | 0];
  return sum;
}

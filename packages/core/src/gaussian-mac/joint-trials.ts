import type { Rng } from '../numeric/rng';
import { type Codebooks, signalAt } from './codebooks';
import { differences, JointDecoder } from './joint-decoder';

/** Plain trials of random messages through noise of spread `sigma`, counted by how many senders are decoded wrongly. */
export function jointTrials(
  books: Codebooks,
  sigma: number,
  maxNodes: number,
): (rng: Rng, trials: number) => Float64Array {
  const { senders, size, dimension } = books;
  const decoder = new JointDecoder(books, maxNodes);
  const sent = new Int32Array(senders);
  const received = new Float64Array(dimension);
  return (rng, trials) => {
    const counts = new Float64Array(senders + 1);
    for (let trial = 0; trial < trials; trial++) {
      for (let i = 0; i < senders; i++) decoder.guess[i] = sent[i] = i * size + rng.integer(size);
      rng.fillNormal(received);
      for (let t = 0; t < dimension; t++) received[t] = sigma * received[t] + signalAt(books, sent, t);
      decoder.decode(received);
      counts[differences(decoder.decoded, sent)]++;
    }
    return counts;
  };
}

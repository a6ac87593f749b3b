import { type Codebooks, innerProduct } from './codebooks';

export function gramMatrix(books: Codebooks, first: number, count: number): Float64Array[] {
  return Array.from({ length: count }, (_, a) =>
    new Float64Array(count).map((_, b) => innerProduct(books, first + a, first + b)),
  );
}

/** Writes the codewords of a joint message, whose digits in base `size` are the senders' choices. */
export function spell(message: number, size: number, out: Int32Array): void {
  for (let i = 0, left = message | 0; i < out.length; i++) {
    const next = (left / size) | 0;
    out[i] = (i - next) * size + left;
    left = next;
  }
}

/** Returns a function that writes the squared distance from one joint message's signal to every other's. */
export function messageDistances(books: Codebooks): (message: number, out: Float64Array) => void {
  const { senders, size } = books;
  const count = size ** senders;
  const gram = gramMatrix(books, 0, senders * size);
  const sent = new Int32Array(senders);
  const energies = new Float64Array(count).map((_, message) => {
    spell(message, size, sent);
    let energy = 0;
    for (const a of sent) for (const b of sent) energy += gram[a][b];
    return energy;
  });
  return (message, out) => {
    spell(message, size, sent);
    out[0] = energies[message];
    for (let i = 0, filled = 1; i < senders; i++, filled *= size) {
      for (let j = size - 1; j >= 0; j--) {
        let product = 0;
        for (const word of sent) product += gram[word][i * size + j];
        for (let before = 0; before < filled; before++) out[j * filled + before] = out[before] - 2 * product;
      }
    }
    for (let other = 0; other < out.length; other++) out[other] = Math.max(0, out[other] + energies[other]);
    out[message] = Infinity;
  };
}

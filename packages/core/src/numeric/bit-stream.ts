const LAYERS = 256;
const TAIL = 3.6541528853610088;
const LAYER_AREA = 0.00492867323399;

// The ziggurat under exp(−x²/2): layer i is EDGE[i] wide, between HEIGHT[i] and HEIGHT[i + 1].
const EDGE = new Float64Array(LAYERS + 1);
EDGE[0] = LAYER_AREA * Math.exp((TAIL * TAIL) / 2);
EDGE[1] = TAIL;
for (let i = 2; i < LAYERS; i++) {
  EDGE[i] = Math.sqrt(-2 * Math.log(LAYER_AREA / EDGE[i - 1] + Math.exp(-(EDGE[i - 1] ** 2) / 2)));
}
const HEIGHT = EDGE.map((x) => Math.exp((-x * x) / 2));

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** The sfc32 generator (128 bits of state), and the two draws that all others are made from. */
export class BitStream {
  private readonly state = new Int32Array(4);

  /** Starts stream `index` (below 2^53) of a four-word key. A keyed ARX mix keeps neighbours unrelated. */
  seed(key: ArrayLike<number>, index: number): this {
    let a = key[0] ^ 0x243f6a88;
    let b = key[1] ^ 0x13198a2e ^ Math.floor(index / 2 ** 32);
    let c = key[2] ^ 0x299f31d0;
    let d = key[3] ^ 0x452821e6 ^ index;
    for (let round = 0; round < 4; round++) {
      a = (a + b) | 0;
      d = rotate(d ^ a, 16);
      c = (c + d) | 0;
      b = rotate(b ^ c, 12);
      a = (a + b) | 0;
      d = rotate(d ^ a, 8);
      c = (c + d) | 0;
      b = rotate(b ^ c, 7);
    }
    const { state } = this;
    state[0] = a + key[0];
    state[1] = b + key[1];
    state[2] = c + key[2];
    state[3] = d + key[3];
    return this;
  }

  /** 32 random bits, as a signed integer. */
  int32(): number {
    const { state } = this;
    const b = state[1];
    const c = state[2];
    const word = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = rotate(c, 21) + word;
    return word;
  }

  /** Uniform on the open interval (0, 1), with 52 random bits. */
  unit(): number {
    return ((this.int32() >>> 6) * 2 ** 26 + (this.int32() >>> 6) + 0.5) * 2 ** -52;
  }

  standardNormal(): number {
    for (;;) {
      const word = this.int32();
      const layer = word & (LAYERS - 1);
      const x = ((word >> 8) + (this.int32() >>> 4) * 2 ** -28) * 2 ** -23 * EDGE[layer];
      if (Math.abs(x) < EDGE[layer + 1]) return x;
      if (layer === 0) return Math.sign(x) * this.normalTail(TAIL);
      const y = HEIGHT[layer] + this.unit() * (HEIGHT[layer + 1] - HEIGHT[layer]);
      if (y < Math.exp((-x * x) / 2)) return x;
    }
  }

  /** A standard normal given that it exceeds `edge` ≥ 0, by Robert's exponential proposal. */
  normalTail(edge: number): number {
    const rate = (edge + Math.sqrt(edge * edge + 4)) / 2;
    for (;;) {
      const x = edge - Math.log(this.unit()) / rate;
      if (-2 * Math.log(this.unit()) >= (x - rate) * (x - rate)) return x;
    }
  }

  /** Fills `target` with standard normals. */
  fillNormal(target: Float64Array): void {
    for (let i = 0; i < target.length; i++) target[i] = this.standardNormal();
  }
}

import { type Estimate, finiteNumber, type Level, type MetricTally, type SavedMetric } from './metric-tally';

const MAX_BUCKETS = 4096;
/** Bits of a double's fraction that are dropped at the outset, so that a key is a safe integer. */
const FIRST_SHIFT = 12;

const bits = new DataView(new ArrayBuffer(8));

/** Non-negative doubles order as their bit patterns do; a negative number mirrors its size. */
function keyOf(value: number, shift: number): number {
  bits.setFloat64(0, Math.abs(value));
  const size = bits.getUint32(0) * 2 ** (32 - FIRST_SHIFT) + (bits.getUint32(4) >>> FIRST_SHIFT);
  return coarsen(value < 0 ? -size - 1 : size, shift - FIRST_SHIFT);
}

function coarsen(key: number, steps: number): number {
  return Math.floor(key / 2 ** steps);
}

/** The lower edge of a bucket, and so the upper edge of the one before. */
function edgeOf(key: number, shift: number): number {
  bits.setBigUint64(0, BigInt(Math.abs(key)) << BigInt(shift));
  return Math.sign(key) * Math.min(Number.MAX_VALUE, bits.getFloat64(0));
}

/**
 * A median, from a histogram whose buckets are doubles with their last `shift` bits dropped. `shift` is the
 * least that leaves at most MAX_BUCKETS, which depends on the values alone and not on their order.
 */
export class MedianTally implements MetricTally {
  observed = 0;
  private shift = FIRST_SHIFT;
  /** Ascending. */
  private keys: number[] = [];
  private counts: number[] = [];

  constructor(private readonly name: string) {}

  add(value: unknown): void {
    this.insert(keyOf(finiteNumber(this.name, value), this.shift), 1);
  }

  absorb(other: this): void {
    while (this.shift < other.shift) this.halve();
    for (let i = 0; i < other.keys.length; i++) {
      this.insert(coarsen(other.keys[i], this.shift - other.shift), other.counts[i]);
    }
  }

  private insert(key: number, count: number): void {
    const { keys, counts } = this;
    let at = 0;
    for (let end = keys.length; at < end; ) {
      const middle = (at + end) >>> 1;
      if (keys[middle] < key) at = middle + 1;
      else end = middle;
    }
    this.observed += count;
    if (keys[at] === key) {
      counts[at] += count;
      return;
    }
    keys.splice(at, 0, key);
    counts.splice(at, 0, count);
    while (this.keys.length > MAX_BUCKETS) this.halve();
  }

  private halve(): void {
    const { keys, counts } = this;
    let last = -1;
    for (let i = 0; i < keys.length; i++) {
      const key = coarsen(keys[i], 1);
      if (last >= 0 && keys[last] === key) counts[last] += counts[i];
      else {
        keys[++last] = key;
        counts[last] = counts[i];
      }
    }
    keys.length = counts.length = last + 1;
    this.shift++;
  }

  clear(): void {
    this.load([FIRST_SHIFT, [], []]);
  }

  /** Keys are saved as differences, which are short. */
  save(): SavedMetric {
    return [this.shift, this.keys.map((key, i) => key - (this.keys[i - 1] ?? 0)), [...this.counts]];
  }

  load(saved: SavedMetric): void {
    const [shift, steps, counts] = saved as [number, number[], number[]];
    this.shift = shift;
    this.keys = [...steps];
    for (let i = 1; i < steps.length; i++) this.keys[i] += this.keys[i - 1];
    this.counts = [...counts];
    this.observed = counts.reduce((total, count) => total + count, 0);
  }

  /** The edges of the bucket that holds the value of this rank (from 0), and its place within, 0 to 1. */
  private locate(rank: number): { low: number; high: number; share: number } {
    let at = 0;
    let before = 0;
    while (before + this.counts[at] <= rank) before += this.counts[at++];
    const key = this.keys[at];
    const share = (rank - before + 0.5) / this.counts[at];
    return { low: edgeOf(key, this.shift), high: edgeOf(key + 1, this.shift), share };
  }

  private valueAt(rank: number): number {
    const { low, high, share } = this.locate(rank);
    // The finest buckets are single values, and the edge nearer 0 keeps whole numbers whole.
    if (this.shift === FIRST_SHIFT) return low < 0 ? high : low;
    return low + share * (high - low);
  }

  quantile(p: number): number {
    const rank = p * (this.observed - 1);
    const below = this.valueAt(Math.floor(rank));
    return below + (rank % 1) * (this.valueAt(Math.ceil(rank)) - below);
  }

  /** The distribution-free interval between two order statistics, widened to their buckets' outer edges. */
  estimate({ z }: Level): Estimate {
    const n = this.observed;
    const value = this.quantile(0.5);
    const outside = Math.floor((n - 1 - z * Math.sqrt(n)) / 2);
    if (outside < 0) return { value, lo: null, hi: null };
    return { value, lo: this.locate(outside).low, hi: this.locate(n - 1 - outside).high };
  }
}

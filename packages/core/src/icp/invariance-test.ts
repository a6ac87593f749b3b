import { fisherTail } from '../numeric/fisher';
import { normalTail, normalTailInverse } from '../numeric/normal';
import type { Subset } from './sample';

/** Receives a test's statistics one by one. A result of true means that it needs no more of them. */
export interface StatisticSink {
  /** Whether it only compares them with a level, so that bounds on the statistics may do. */
  readonly onlyDecides: boolean;
  /** The square of a statistic with Student's distribution, tested on both sides. Its p-value is at least `floor`. */
  student(square: number, degrees: number, floor?: number): boolean;
  /** Whether such a statistic could change the result, and so is worth the work of finding its floor. */
  matters(square: number, degrees: number): boolean;
  /** A statistic whose p-value is the test's `tail(distribution, value)`. */
  statistic(distribution: number, value: number): boolean;
  /** Whether such a statistic could change the result. */
  mattersAt(distribution: number, value: number): boolean;
}

/** A test of one set's invariance: p(S) = min(1, `factor` × the least p-value of its statistics). */
export interface InvarianceTest {
  readonly factor: number;
  /** Presents the set's statistics, the cheap ones first, and returns true if the sink stopped it. */
  present(set: Subset, sink: StatisticSink): boolean;
  /** The upper tail of one of the test's numbered null distributions. */
  tail?(distribution: number, value: number): number;
}

/** With two environments, "the first against the rest" and "the second against the rest" are one comparison. */
export function comparisons(sizes: readonly number[]): number {
  return sizes.length === 2 ? 1 : sizes.length;
}

/** Finds a set's p-value, at a few microseconds per statistic. */
export class PValue implements StatisticSink {
  readonly onlyDecides = false;
  private least = 1;

  constructor(private readonly test: InvarianceTest) {}

  of(set: Subset): number {
    this.least = 1;
    this.test.present(set, this);
    return Math.min(1, this.test.factor * this.least);
  }

  student(square: number, degrees: number, floor = 0): boolean {
    return this.matters(square, degrees) && this.include(Math.max(floor, fisherTail(square, 1, degrees)));
  }

  /** By Wallace's bound (see `Threshold`), so it may say yes in vain. */
  matters(square: number, degrees: number): boolean {
    return 2 * normalTail(Math.sqrt(degrees * Math.log1p(square / degrees))) < this.least;
  }

  statistic(distribution: number, value: number): boolean {
    return this.include(this.test.tail?.(distribution, value) ?? 1);
  }

  mattersAt(distribution: number, value: number): boolean {
    return (this.test.tail?.(distribution, value) ?? 1) < this.least;
  }

  private include(tail: number): boolean {
    if (tail < this.least) this.least = tail;
    return tail === 0;
  }
}

/**
 * Decides whether p(S) exceeds a level, exactly, yet almost never evaluates a distribution function:
 * each evaluation narrows a bracket around the critical value, and later statistics fall outside it.
 */
export class Threshold implements StatisticSink {
  readonly onlyDecides = true;
  level = 0;
  private tail = 0;
  /** The squared critical value of a normal statistic. */
  private normalSquare = 0;
  /** By distribution, the largest value known to pass and the smallest known to fail. */
  private readonly passed: number[] = [];
  private readonly failed: number[] = [];

  constructor(
    private readonly test: InvarianceTest,
    level: number,
  ) {
    this.raise(level);
  }

  /** What failed at a lower level still fails. */
  raise(level: number): void {
    this.level = level;
    this.tail = level / this.test.factor;
    this.normalSquare = normalTailInverse(this.tail / 2) ** 2;
    this.passed.fill(-Infinity);
  }

  accepts(set: Subset): boolean {
    return this.level < 1 && !this.test.present(set, this);
  }

  student(square: number, degrees: number, floor = 0): boolean {
    return floor <= this.tail && this.matters(square, degrees);
  }

  /** By Wallace's bounds, the normal score of t has a square between (ν − ½) and ν times ln(1 + t²/ν). */
  matters(square: number, degrees: number): boolean {
    const { normalSquare } = this;
    if (!(square > normalSquare)) return false;
    // ln(1 + x) ≥ x / (1 + x) spares most logarithms.
    if ((degrees - 0.5) * square > normalSquare * (degrees + square)) return true;
    const logarithm = Math.log1p(square / degrees);
    if ((degrees - 0.5) * logarithm > normalSquare) return true;
    return degrees * logarithm >= normalSquare && fisherTail(square, 1, degrees) <= this.tail;
  }

  statistic(distribution: number, value: number): boolean {
    const { passed, failed } = this;
    while (passed.length <= distribution) {
      passed.push(-Infinity);
      failed.push(Infinity);
    }
    if (value >= failed[distribution]) return true;
    if (!(value > passed[distribution])) return false;
    const fails = (this.test.tail?.(distribution, value) ?? 1) <= this.tail;
    (fails ? failed : passed)[distribution] = value;
    return fails;
  }

  mattersAt(distribution: number, value: number): boolean {
    return this.statistic(distribution, value);
  }
}

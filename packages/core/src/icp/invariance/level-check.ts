import { normalTail, normalTailInverse } from '../../numeric/normal';

/** The level at which t tests are checked, whatever alpha is, and the most that they may reject there. */
const NOMINAL = 0.01;
const TOLERATED = 0.012;

/**
 * Predicts how often a family of two-sided t tests, with Bonferroni's correction, would reject a true set.
 * Each statistic's tail comes from its Edgeworth expansion, where the terms of order 1/√n cancel between the sides.
 */
export class LevelCheck {
  private readonly critical: number;
  private level = 0;
  private correction = 0;

  constructor(tests: number) {
    this.critical = normalTailInverse(NOMINAL / tests / 2);
  }

  get holds(): boolean {
    return this.level <= TOLERATED;
  }

  /** Whether the level would hold even if its part that is due to skewness and kurtosis grew by this share. */
  holdsDespite(share: number): boolean {
    return this.level + share * this.correction <= TOLERATED;
  }

  clear(): void {
    this.level = 0;
    this.correction = 0;
  }

  /** A sum over a known spread, with this mean and variance (ideally 0 and 1), squared skewness and excess kurtosis. */
  addStandardised(mean: number, variance: number, skewSquare: number, kurtosis: number): void {
    for (let side = -1; side <= 1; side += 2) {
      const z = (this.critical + side * mean) / Math.sqrt(variance);
      const square = z * z;
      this.addSide(z, (kurtosis * (square - 3)) / 24 + (skewSquare * (square * (square - 10) + 15)) / 72);
    }
  }

  /** The same for a sum over its own estimated spread, which errs with it. */
  addStudentised(variance: number, skewSquare: number, kurtosis: number): void {
    const z = this.critical / Math.sqrt(variance);
    const square = z * z;
    const excess = (skewSquare * (square * (square + 2) - 3)) / 18 - (kurtosis * (square - 3)) / 12;
    this.addSide(z, excess);
    this.addSide(z, excess);
  }

  private addSide(z: number, excess: number): void {
    if (z > 10) return;
    const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
    this.level += Math.max(0, normalTail(z) + density * z * excess);
    this.correction += density * z * Math.abs(excess);
  }
}

import { comparisons, type InvarianceTest, type Judge } from '../judge';
import type { LogisticFit } from '../logistic-fit';
import type { PooledFit } from '../pooled-fit';
import type { Subset } from '../sample';
import { LogisticGuard } from './logistic-guard';
import { welchDegrees } from './welch';

/** For a two-valued target: Welch's test alone, since the residuals' variance moves with the predictors. */
export class LogisticTest implements InvarianceTest {
  readonly factor: number;
  private readonly guard: LogisticGuard;

  constructor(
    private readonly pooled: PooledFit,
    private readonly logistic: LogisticFit,
  ) {
    this.factor = comparisons(pooled.moments.sizes);
    this.guard = new LogisticGuard(pooled, logistic.chances);
  }

  restart(): void {
    this.pooled.restart();
  }

  present(set: Subset, judge: Judge): boolean {
    const { sizes, rows } = this.pooled.moments;
    this.logistic.fit(set);
    const [total, totalSquares] = this.sums(0, rows);
    for (let e = 0, start = 0; e < this.factor; start += sizes[e++]) {
      const [inside, outside] = [sizes[e], rows - sizes[e]];
      const [sum, squares] = this.sums(start, start + inside);
      const [mean, meanOutside] = [sum / inside, (total - sum) / outside];
      const u = Math.max(0, squares / inside - mean ** 2) / (inside - 1);
      const v = Math.max(0, (totalSquares - squares) / outside - meanOutside ** 2) / (outside - 1);
      const [square, degrees] = [(mean - meanOutside) ** 2 / (u + v), welchDegrees(u, inside, v, outside)];
      if (judge.sways(square, degrees) && judge.student(square, degrees, this.guard.floor(e, start, sum)))
        return true;
    }
    return false;
  }

  private sums(start: number, end: number): [number, number] {
    const { residuals } = this.logistic;
    let sum = 0;
    let squares = 0;
    for (let i = start; i < end; i++) {
      sum += residuals[i];
      squares += residuals[i] * residuals[i];
    }
    return [sum, squares];
  }
}

import { cholesky, inverseColumn } from '../numeric/dense/cholesky';
import { LuFactors } from '../numeric/dense/lu';
import { blockOf, standardised } from '../numeric/dense/square';
import { studentTailInverse } from '../numeric/student';
import { sumOf } from '../numeric/sums';
import type { EstimatingEquations } from './equations';

/** Of each end of a 95% interval. */
const TAIL = 0.025;

/** Some of the rows, chosen at random, and their row-major second moments about the origin of all rows. */
export interface Subsample {
  rows: number;
  moments: Float64Array;
}

/** How far an interval reaches below and above the estimate. */
export type Margins = [below: number, above: number];

/** The least and greatest t with (slope·t + offset)² ≤ critical²·Σ(e + t·k)², by Fieller's theorem. */
function fiellerEnds(slope: number, offset: number, e: number[], k: number[], critical: number): number[] {
  const spread = (a: number[], b: number[]): number => critical ** 2 * sumOf(a.map((x, g) => x * b[g]));
  const [a, b, c] = [slope ** 2 - spread(k, k), spread(e, k) - slope * offset, offset ** 2 - spread(e, e)];
  if (!(a > 0 && slope > 0)) return [-Infinity, Infinity];
  const root = Math.sqrt(Math.max(0, b * b - a * c));
  return [(b - root) / a, (b + root) / a];
}

/** The half-widths of the textbook intervals for least squares, from moments that start with those of (X, Y). */
function leastSquaresMargins(moments: Float64Array, p: number, degrees: number): number[] {
  if (degrees < 1) return new Array(p).fill(Infinity);
  const lower = blockOf(moments, 0, p + 1);
  cholesky(lower, p + 1, lower, 0);
  const scale = (studentTailInverse(TAIL, degrees) * lower[lower.length - 1]) / Math.sqrt(degrees);
  const [ofX, column] = [blockOf(lower, 0, p), new Float64Array(p)];
  return Array.from({ length: p }, (_, j) => scale * Math.sqrt(inverseColumn(ofX, p, j, column)));
}

/**
 * 95% intervals for an estimator's coefficients, from how its moments vary between random subsamples.
 *
 * A value is in the interval if the estimating equations hold at that value to within their jackknife noise at that
 * value, as in Anderson and Rubin's test. Noise in the equations' slope then widens the interval, and makes it
 * unbounded once the slope cannot be told from 0. An estimate ± its standard error would stay finite, and miss.
 * The test is also made less the equations' bias at that value, which is large with many anchors.
 *
 * `raw` holds the moments of all rows, in the order (X, Y, T, Z), which are `centred` if the fit has an intercept. The
 * result gives the margins by predictor, infinite where the data do not determine the coefficient. `target` is Σ*.
 */
export function coefficientIntervals(
  raw: Float64Array,
  subsamples: Subsample[],
  p: number,
  centred: boolean,
): (equations: EstimatingEquations, target?: Float64Array) => Margins[] {
  const order = Math.sqrt(raw.length);
  const rows = sumOf(subsamples.map((subsample) => subsample.rows));
  // Columns are standardised, so that no unit decides a pivot.
  const scales = Float64Array.from({ length: order }, (_, j) => Math.sqrt(raw[j * (order + 1)]));
  const moments = standardised(raw, scales);
  const shares = subsamples.map((subsample) => subsample.rows / rows);
  /** By subsample, what leaving it out takes from the moments. */
  const changes = subsamples.map((subsample, g) => {
    const change = standardised(subsample.moments, scales);
    const odds = shares[g] / (1 - shares[g]);
    for (let at = 0; at < change.length; at++) change[at] = odds * (change[at] - moments[at]);
    return change;
  });
  /** No interval is narrower, because the residuals of a rare category say little about its noise. */
  const leastMargins = leastSquaresMargins(moments, p, rows - p - Number(centred));
  const weights = shares.map((share) => Math.sqrt(1 - share));
  const critical = studentTailInverse(TAIL, 1 / sumOf(shares.map((share) => share ** 2)) - 1);

  return (equations, target) => {
    const { size } = equations;
    const matrix = equations.matrix(moments, target && standardised(target, scales.subarray(p + 1)));
    const factors = new LuFactors(size, matrix);
    factors.factor();
    const theta = factors.solve(new Float64Array(size).fill(1, p, p + 1));
    const movesAt = (at: Float64Array): Float64Array[] =>
      changes.map((change) => factors.solve(equations.change(change, at)));
    // Leaving out subsample g moves θ by first[g] + second[g], up to terms of the third order.
    const first = movesAt(theta);
    // By h, how each move and the bias change as θ goes along first[h].
    const along = first.map(movesAt).map((moves) => {
      const sum = new Float64Array(size);
      for (const [g, move] of moves.entries()) {
        const part = equations.change(changes[g], move);
        for (let i = 0; i < size; i++) sum[i] += (1 - shares[g]) * part[i];
      }
      return { moves, bias: factors.solve(sum) };
    });
    const second = along.map(({ moves }, g) => moves[g]);

    return leastMargins.map((least, j) => {
      // As w_j is varied, the other unknowns follow their regression on it over the subsamples.
      const length = sumOf(first.map((move) => move[j] ** 2)) || 1;
      const perUnit = (rates: number[]): number => sumOf(rates.map((rate, h) => rate * first[h][j])) / length;
      const errors = weights.map((weight, g) => weight * (first[g][j] + second[g][j]));
      const slopes = weights.map((weight, g) => weight * perUnit(along.map(({ moves }) => moves[g][j])));
      const bias = sumOf(shares.map((share, g) => (1 - share) * second[g][j]));
      const ends = [
        ...fiellerEnds(1, 0, errors, slopes, critical),
        ...fiellerEnds(1 + perUnit(along.map((rates) => rates.bias[j])), bias, errors, slopes, critical),
      ];
      const unit = scales[p] / scales[j];
      // The coefficient is −w_j.
      return [unit * Math.max(least, ...ends), unit * Math.max(least, ...ends.map((end) => -end))];
    });
  };
}

import { expect, it } from 'vitest';
import { fisherTail } from './fisher';
import { logNormalTail } from './normal';
import { RatioSlices } from './ratio-slices';
import { seededRng } from './rng';
import { drawStudentTail, logStudentTail, studentExceedances } from './student-tail';

it("gives Cauchy's tail for one degree, and the normal one for very many", () => {
  for (const t of [0, 0.5, 30, 1e100])
    expect(logStudentTail(t, 1)).toBeCloseTo(Math.log(Math.atan2(1, t) / Math.PI), 9);
  for (const t of [1, 8, 30]) expect(logStudentTail(t, 1e12)).toBeCloseTo(logNormalTail(t), 5);
  expect(logStudentTail(60, 1e12)).toBeCloseTo(logNormalTail(60), 2);
});

it.each([
  [0.3, 0.9, 1],
  [2, 3, 3],
  [12, 12.2, 90],
  [9, 9.1, 1e10],
])('draws past %s, and past %s as often as it should, with %i degrees', (edge, further, degrees) => {
  const rng = seededRng(1);
  const draws = Array.from({ length: 20_000 }, () => drawStudentTail(rng, edge, degrees));
  const share = Math.exp(logStudentTail(further, degrees) - logStudentTail(edge, degrees));
  expect(Math.min(...draws)).toBeGreaterThanOrEqual(edge);
  expect(Math.abs(draws.filter((t) => t > further).length / draws.length - share)).toBeLessThan(0.014);
});

it.each([
  [0.2, 5],
  [1, 1],
  [2, 2],
  [3, 5000],
])('counts the draws that exceed %s with %i degrees', (edge, degrees) => {
  const [rng, exceedances] = [seededRng(2), studentExceedances(degrees)];
  const chance = 2 * Math.exp(logStudentTail(edge, degrees));
  const calls = Math.ceil(10_000 / chance);
  let count = 0;
  for (let call = 0; call < calls; call++) count += exceedances(rng, 5, edge);
  expect(Math.abs(count - 5 * calls * chance)).toBeLessThan(4 * Math.sqrt(50_000));
});

it.each([
  [1, 1],
  [1, 99],
  [400, 7],
  [30_000, 5000],
])('slices a ratio of %i and %i degrees with the right chances', (numerator, denominator) => {
  const rng = seededRng(3);
  let above = 1;
  for (const slice of new RatioSlices(numerator, denominator)) {
    const beyond = fisherTail((slice.top * denominator) / numerator, numerator, denominator);
    const shares = Array.from({ length: 2000 }, () => slice.draw(rng));
    const chance = (Math.exp(slice.logMass) * shares.reduce((sum, share) => sum + share)) / shares.length;
    expect(Math.max(...shares)).toBeLessThan(1 + 1e-9);
    expect(Math.abs(chance / (above - beyond) - 1)).toBeLessThan(0.04);
    expect(slice.logBeyond).toBeGreaterThan(Math.log(beyond) - 1e-9);
    above = beyond;
    if (above < 1e-15) break;
  }
});

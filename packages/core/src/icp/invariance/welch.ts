import type { Judge } from '../judge';

/** Presents Welch's test of two means, each with its squared standard error and its sample's size. */
export function presentWelch(
  judge: Judge,
  difference: number,
  u: number,
  inside: number,
  v: number,
  outside: number,
): boolean {
  const share = u + v > 0 ? u / (u + v) : 0.5;
  const degrees = 1 / ((share * share) / (inside - 1) + ((1 - share) * (1 - share)) / (outside - 1));
  return judge.student((difference * difference) / (u + v), degrees);
}

/** The degrees of freedom of Welch's test of two means, each with its squared standard error and its sample's size. */
export function welchDegrees(u: number, inside: number, v: number, outside: number): number {
  const share = u + v > 0 ? u / (u + v) : 0.5;
  return 1 / ((share * share) / (inside - 1) + ((1 - share) * (1 - share)) / (outside - 1));
}

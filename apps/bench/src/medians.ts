import type { Timed } from './suite';

/** Each job's median run. They take turns, because a shared machine's speed drifts by more than they differ. */
export function mediansInTurn(repeats: number, jobs: (() => Timed)[]): Timed[] {
  const rounds = Array.from({ length: repeats }, () => jobs.map((job) => job()));
  return jobs.map(
    (_, i) => rounds.map((round) => round[i]).sort((a, b) => a.seconds - b.seconds)[repeats >> 1],
  );
}

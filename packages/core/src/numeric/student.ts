import tQuantile from '@stdlib/stats-base-dists-t-quantile';

/** The t with Pr[T > t] = `tail`, for Student's T with `degrees` of freedom. */
export function studentTailInverse(tail: number, degrees: number): number {
  return -tQuantile(tail, degrees);
}

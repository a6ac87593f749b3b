/** A study that sleeps instead of computing, so that two cores can stand for many. */
export const SLEEPER = `
import { defineStudy, z } from 'csweep';
const never = new Int32Array(new SharedArrayBuffer(4));
export default defineStudy({
  name: 'sleeper',
  version: 1,
  params: z.object({ x: z.number().default(0), ms: z.number() }),
  metrics: { heads: 'rate' },
  prepare: ({ ms }) => ({ trial: (rng) => (Atomics.wait(never, 0, 0, ms), { heads: rng.bernoulli(0.5) }) }),
});`;

import { rowCount } from '@csweep/core/icp';
import {
  type LiteralDecoder,
  literalTrials,
  type Outcome,
  outcomeOf,
  type Samples,
} from '@csweep/core/icp-mac';
import type { UserDecoder } from '../define-decoder';
import { gainsOf, modelOf } from '../model';
import { type Params, perEnvironment } from '../params';
import type { Decoder } from './decoder';
import { counting, ensembleOf } from './simulators';

/** A decoder gets the design as plain arrays, and a worker keeps a copy to check them against. */
const MOST_ENTRIES = 2e7;
/** The design is checked once in a chunk, so a chunk should have some trials however large the design is. */
const LARGEST_COST = 6e4;

const entriesOf = ({ m = 0, n, envs }: Params): number => m * rowCount(perEnvironment(n, envs));

function describe(value: unknown): string {
  if (value instanceof Promise) return 'a promise';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'an array' : 'an object';
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

/** Sets `kept` to 1 at the indices that a decoder returned. */
function readEstimate(estimate: unknown, kept: Uint8Array, name: string): void {
  const refuse = (what: string): Error =>
    new Error(
      `decoder "${name}" returned ${what}. It must return an array of the support's indices, ` +
        `each once, from 0 to ${kept.length - 1}.`,
    );
  if (typeof estimate !== 'object' || estimate === null || !(Symbol.iterator in estimate))
    throw refuse(describe(estimate));
  kept.fill(0);
  for (const j of estimate as Iterable<number>) {
    if (!(Number.isInteger(j) && j >= 0 && j < kept.length)) throw refuse(`${describe(j)} as an index`);
    if (kept[j] === 1) throw refuse(`the index ${j} twice`);
    kept[j] = 1;
  }
}

function stack(environments: Samples[]): Samples {
  if (environments.length === 1) return environments[0];
  return {
    x: ([] as Samples['x']).concat(...environments.map(({ x }) => x)),
    y: ([] as number[]).concat(...environments.map(({ y }) => y)),
  };
}

function literal(user: UserDecoder, params: Params): LiteralDecoder {
  const { k, sigma2, pooling } = params;
  const gains = Array.from(gainsOf(params));
  const kept = new Uint8Array(gains.length);
  return {
    together: user.decodeAll !== undefined || pooling === 'pooled',
    decode(envs, truth, rng): Outcome {
      const w = gains.slice();
      if (user.decodeAll) readEstimate(user.decodeAll({ envs, w, k, sigma2, rng }), kept, user.name);
      else {
        const { x, y } = stack(envs);
        readEstimate(user.decode({ x, y, w, k, sigma2, rng }), kept, user.name);
      }
      return outcomeOf(kept, truth);
    },
    changedDesign: () =>
      new Error(
        `decoder "${user.name}" changed x, which all trials share. Change a copy: x.map((row) => [...row]).`,
      ),
  };
}

export function userDecoder(user: UserDecoder): Decoder {
  return {
    pools: user.decodeAll !== undefined,
    takesManyPredictors: true,
    skip: (params) =>
      entriesOf(params) > MOST_ENTRIES &&
      `your own decoder gets every sample, so m × n × envs must be at most ${MOST_ENTRIES}`,
    cost: (params) => Math.min(LARGEST_COST, 1000 + (5 * entriesOf(params)) / params.envs),
    simulator: (params) =>
      counting(literalTrials(modelOf(params, false), literal(user, params), ensembleOf(params))),
  };
}

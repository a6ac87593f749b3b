import type { Rng } from '../../numeric/rng';
import type { Model } from '../model/channel';
import { rowsOf } from '../model/design';
import type { Ensemble, Isotropic } from '../model/ensemble';
import type { DecoderTrials, Outcome } from './decoder';
import { splitOf } from './split';
import { type Receiver, separateTrials } from './trials';

/** One environment's samples: `x` has n rows of m numbers, and `y` has n numbers. */
export interface Samples {
  x: readonly (readonly number[])[];
  y: number[];
}

/** A decoder that is given the samples themselves. */
export interface LiteralDecoder {
  /** Whether it is given all environments in one call, and not one in each. */
  together: boolean;
  decode(environments: Samples[], truth: Uint8Array, rng: Rng): Outcome;
  /** The error to throw if it has written to a fixed design. */
  changedDesign(): Error;
}

/** Trials that draw every sample. An `ensemble` replaces the model's design. */
export function literalTrials(model: Model, decoder: LiteralDecoder, ensemble?: Ensemble): DecoderTrials {
  const { m, rows, design, gains } = model.channel;
  const normals = new Float64Array(Math.max(m, ...rows));
  /** By environment: the fixed design, by rows, and the copy of it that the decoder gets. */
  const originals = ensemble ? [] : rows.map((n, env) => rowsOf(design(env), n));
  let designs = originals.map(copyOf);

  function drawDesign(rng: Rng, { rows: n, amplitude }: Isotropic): number[][] {
    const x: number[][] = [];
    for (let i = 0; i < n; i++) {
      rng.fillNormal(normals, m);
      const row = new Array<number>(m);
      for (let j = 0; j < m; j++) row[j] = amplitude * normals[j];
      x.push(row);
    }
    return x;
  }

  function draw(rng: Rng, env: number, truth: Uint8Array, sigma: number): Samples {
    const n = rows[env];
    const x = ensemble ? drawDesign(rng, ensemble.environments[env]) : designs[env];
    rng.fillNormal(normals, n);
    const { causes } = splitOf(truth);
    const source = ensemble ? x : originals[env];
    const y = new Array<number>(n);
    for (let i = 0; i < n; i++) {
      const row = source[i];
      let value = sigma * normals[i];
      for (let a = 0; a < causes.length; a++) value += gains[causes[a]] * row[causes[a]];
      y[i] = value;
    }
    return { x, y };
  }

  const receiverOf = (envs: number[]): Receiver => ({
    receive(rng, truth, sigma): Outcome {
      const samples = envs.map((env) => draw(rng, env, truth, sigma));
      return decoder.decode(samples, truth, rng);
    },
  });
  const all = [...rows.keys()];
  const trials = separateTrials(
    model,
    decoder.together ? [receiverOf(all)] : all.map((env) => receiverOf([env])),
  );
  return (rng, count) => {
    const counts = trials(rng, count);
    // Copying the design for each call would cost as much as a simple decoder does.
    if (designs.every((x, env) => isSame(x, originals[env]))) return counts;
    designs = originals.map(copyOf);
    throw decoder.changedDesign();
  };
}

const copyOf = (x: number[][]): number[][] => x.map((row) => row.slice());

function isSame(x: number[][], original: number[][]): boolean {
  for (let i = 0; i < original.length; i++) {
    const [ours, theirs] = [original[i], x[i]];
    if (theirs?.length !== ours.length) return false;
    for (let j = 0; j < ours.length; j++) if (theirs[j] !== ours[j]) return false;
  }
  return x.length === original.length;
}

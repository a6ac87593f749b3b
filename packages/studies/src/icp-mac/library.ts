import { InputError } from '@csweep/base';
import { MOST_COLUMNS, rowsOf } from '@csweep/core/icp-mac';
import { designFrom } from './design-file';
import { bounds } from './exact';
import { modelOf, modelSkip } from './model';
import { completeParams, type Params } from './params';
import { schema } from './schema';
import study from './study';

/** One matrix for each environment, as its rows of m numbers. */
export type DesignMatrices = readonly (readonly (readonly number[])[])[];

/** These mean what the parameters of `icp-mac` do, and have their defaults. */
export interface MacDesignOptions {
  design?: 'gaussian' | 'orthogonal' | 'simplex' | 'correlated' | 'shifted';
  m: number;
  n?: number | readonly number[];
  envs?: number;
  power?: number | readonly number[];
  design_seed?: number;
  rho?: number;
  shift?: number;
}

export interface MacBoundOptions extends Omit<MacDesignOptions, 'design' | 'm'> {
  /** A design's name, or your own matrices, which set m, n and `envs`. */
  design?: MacDesignOptions['design'] | 'ensemble' | DesignMatrices;
  m?: number;
  sigma2: number;
  sigma2_max?: number;
  k?: number | 'any';
  w?: number | readonly number[] | 'random';
  /** The name of a built-in decoder. */
  decoder?: string;
  penalty?: number;
  pooling?: 'separate' | 'pooled';
}

/** The bound columns of `icp-mac`. One that does not apply is null. */
export type MacBounds = Record<
  | `lower_${'distance' | 'power' | 'received' | 'fano' | 'separate' | 'second_order' | 'averaged'}`
  | `upper_${'union' | 'averaged'}`,
  number | null
>;

/** An array of more numbers than this would not fit in memory for long. */
const MOST_ENTRIES = 5e7;

function checkMatrices(matrices: DesignMatrices): void {
  const m = matrices[0]?.[0]?.length;
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) && row.length === m && row.every((x) => typeof x === 'number' && Math.abs(x) <= 1e30);
  const isMatrix = (rows: unknown): boolean => Array.isArray(rows) && rows.length > 0 && rows.every(isRow);
  if (m >= 1 && m <= MOST_COLUMNS && matrices.every(isMatrix)) return;
  throw new InputError(
    `design must list a matrix for each environment, whose rows all have the same 1 to ${MOST_COLUMNS} ` +
      'numbers within ±1e30, such as [[[1, 0], [0.5, 2]]].',
  );
}

function paramsOf({ design, ...options }: MacBoundOptions): Params {
  const isNamed = design === undefined || typeof design === 'string';
  const parsed = schema.strict().safeParse(isNamed ? { ...options, design } : options);
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0];
    throw new InputError(`${path.join('.') || 'options'}: ${message}.`);
  }
  const params = { ...parsed.data, seed: 1 };
  if (typeof params.design !== 'string' || typeof params.decoder !== 'string')
    throw new InputError(
      'design and decoder must be built-in names here, not files. A design may also be matrices.',
    );
  if (!isNamed) {
    checkMatrices(design);
    params.design = designFrom(design.map((rows) => rows[0].map((_, j) => rows.map((row) => row[j]))));
  }
  const given = Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : name));
  const complete = completeParams(params, new Set(given));
  const reason = modelSkip(complete);
  if (reason) throw new InputError(`${reason}.`);
  return complete;
}

/** The matrices that a cell of `icp-mac` with these parameters uses, with `power` applied and without the gains. */
export function macDesign(options: MacDesignOptions): number[][][] {
  const params = paramsOf({ ...options, sigma2: 1 });
  if (params.design === 'ensemble')
    throw new InputError(
      'an ensemble has no one design. Use gaussian, with a new design_seed for each draw.',
    );
  const { m, rows, design } = modelOf(params).channel;
  if (m * rows.reduce((sum, n) => sum + n) > MOST_ENTRIES)
    throw new InputError(`the design has over ${MOST_ENTRIES} entries. Lower m, n or envs.`);
  return rows.map((n, env) => rowsOf(design(env), n));
}

/** The bounds on `p_err` that a cell of `icp-mac` with these parameters reports, without any trials. */
export function macBounds(options: MacBoundOptions): MacBounds {
  const params = paramsOf(options);
  const reason = study.skip?.(params);
  if (reason) throw new InputError(`${reason}.`);
  return Object.fromEntries(
    Object.entries(bounds).map(([name, { value }]) => [name, value(params)]),
  ) as MacBounds;
}

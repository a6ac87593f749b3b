import { InputError } from '@csweep/base';
import { blockOf, cholesky, solveTransposed } from '@csweep/core/numeric';
import type { Data } from './data';
import { GroupedSums } from './moment-sums';
import type { Moments } from './moments';
import { type RoleOptions, variablesOf } from './roles';
import { type Scan, scanData } from './scan';
import { type Term, type Variable, widthOf } from './variable';

/** Matrices of this order take a minute and gigabytes. */
const MAX_TERMS = 3000;

export function requireFewTerms(variables: Variable[]): void {
  if (widthOf(variables) <= MAX_TERMS) return;
  throw new InputError(
    `the fit has over ${MAX_TERMS} columns and indicators. Choose fewer with --predictors.`,
  );
}

/** Throws unless products of the terms' moments can be formed without overflow. */
export function requireModerate(moments: Moments, terms: Term[], file: string): Moments {
  for (const [i, { name, variable }] of terms.entries()) {
    const variance = moments.covariance[i * terms.length + i];
    if (!(variance < 1e140) || (variable.varies && !variable.isLabel && variance < 1e-140)) {
      throw new InputError(
        `${file}: column ${JSON.stringify(name)} varies by over 1e70 or under 1e-70. Change its unit.`,
      );
    }
  }
  return moments;
}

/** Checks the data and sums its products in one pass, in memory that does not grow with the rows. */
export function readMoments(data: Data, options: RoleOptions): Scan & { momentsOf(terms: Term[]): Moments } {
  let sums: GroupedSums | undefined;
  const scan = scanData(data, options, (roles) => {
    requireFewTerms(variablesOf(roles));
    sums ??= new GroupedSums(variablesOf(roles));
    sums.add();
  });
  return {
    ...scan,
    momentsOf(terms: Term[]): Moments {
      const [moments] = (sums as GroupedSums).of(terms);
      return requireModerate(moments, terms, scan.name);
    },
  };
}

/** The Cholesky factor of some terms' moments. Throws, naming the columns, if they are linearly dependent. */
export function requireFullRank(
  moments: Float64Array,
  terms: Term[],
  role: string,
  scan: Scan,
): Float64Array {
  const size = terms.length;
  const lower = new Float64Array(size * size);
  const dependent = cholesky(moments, size, lower, 1e-11);
  if (dependent < 0) return lower;
  if (scan.rows <= size) {
    throw new InputError(
      `${scan.name} has ${scan.rows} rows, too few for ${size} ${role}. Use fewer, or add rows.`,
    );
  }
  const slopes = lower.slice(dependent * size, dependent * size + dependent);
  solveTransposed(blockOf(lower, 0, dependent), dependent, slopes);
  const involved = terms
    .filter((_, j) => slopes[j] ** 2 * moments[j * size + j] > 1e-9 * moments[dependent * size + dependent])
    .map(({ name }) => JSON.stringify(name));
  throw new InputError(
    `${scan.name}: the ${role} do not have full rank: ${JSON.stringify(terms[dependent].name)} is a linear ` +
      `function of ${involved.join(', ')}. Leave one of them out.`,
  );
}

import type { ColumnOptions, Data } from './data';
import { quantileBins } from './quantile-bins';
import { variablesOf } from './roles';
import { scanData } from './scan';
import { type Term, termsOf, type Variable } from './variable';

export interface NumericColumns {
  /** A text column `c` gives an indicator `c=label` for each label but the first. */
  predictors: { name: string; values: Float64Array }[];
  /** A target of two labels is 0 and 1. */
  target: { name: string; values: Float64Array };
  /** Sorted labels, at least two of at least two rows each, and each row's index into them. */
  env?: { name: string; levels: string[]; codes: Int32Array };
  /** What was done to the columns, in sentences for the user. */
  notes: string[];
}

/** Checks the data and holds it in memory, for methods that need more than moments. */
export function readColumns(
  data: Data,
  options: ColumnOptions & { env?: string; envBins?: number },
): NumericColumns {
  const { env, envBins } = options;
  // The role `env` reads labels, and a method's own role numbers.
  const isBinned = env !== undefined && envBins !== undefined;
  const roleOptions = isBinned ? { ...options, env: undefined, groups: { 'env-bins': [env] } } : options;
  const parts = new Map<Variable, Variable['values'][]>();
  const { name, rows, roles, notes } = scanData(data, roleOptions, (current) => {
    for (const variable of variablesOf(current)) {
      if (!parts.has(variable)) parts.set(variable, []);
      parts.get(variable)?.push(variable.values.slice());
    }
  });

  function valuesOf({ variable, level }: Omit<Term, 'name'>): Float64Array {
    const values = new Float64Array(rows);
    let filled = 0;
    for (const part of parts.get(variable) ?? []) {
      values.set(part, filled);
      filled += part.length;
    }
    return level === undefined ? values : values.map((code) => Number(code === level));
  }

  function environments(variable: Variable): NumericColumns['env'] {
    const sorted = variable.sortedLevels();
    const ranks = new Int32Array(sorted.length);
    for (const [rank, level] of sorted.entries()) ranks[level] = rank;
    const codes = new Int32Array(valuesOf({ variable })).map((code) => ranks[code]);
    return { name: variable.name, levels: sorted.map((level) => variable.levels[level]), codes };
  }

  function bins(variable: Variable, count: number): NumericColumns['env'] {
    if (variable.isLabel)
      throw variable.error(name, 'holds categories, but --env-bins needs numbers. Leave that out.');
    const { levels, codes } = quantileBins(valuesOf({ variable }), count, '--env-bins');
    const lone = levels.find((_, bin) => codes.indexOf(bin) === codes.lastIndexOf(bin));
    if (lone !== undefined)
      throw variable.error(name, `has only one row in the bin ${lone}. Give fewer --env-bins.`);
    const listed = levels.length > 8 ? '' : `: ${levels.join(', ')}`;
    notes.push(
      `Column ${JSON.stringify(variable.name)} was cut into ${levels.length} environments${listed}.`,
    );
    return { name: variable.name, levels, codes };
  }

  return {
    predictors: termsOf(roles.predictors).map((term) => ({ name: term.name, values: valuesOf(term) })),
    target: { name: roles.target.name, values: valuesOf(roles.target.terms()[0]) },
    env: isBinned ? bins(roles.groups['env-bins'][0], envBins) : roles.env && environments(roles.env),
    notes,
  };
}

import { InputError } from '@csweep/core/errors';
import { suggest } from '@csweep/core/suggest';
import * as z from 'zod';
import { checkColumnNames } from './column-names';
import { FileRequest } from './file-param';
import type { AnyStudy, ExactDefinition, Metrics } from './study';
import type { NamedMetric, StudyShape } from './study-shape';
import { isRecord, showValue } from './value';

const KINDS = ['rate', 'mean', 'median'];
const KEYS =
  'name version description params metrics prepare complete skip chunkSize exact scales labels'.split(' ');
const SEED = z.number().int().default(1).describe('Which random stream the trials use');

/** The schema of each parameter, with the `seed` that every study has. */
export function paramSchemas(study: AnyStudy): Record<string, z.ZodType> {
  const { seed = SEED, ...others } = study.params.shape;
  return { ...others, seed };
}

export function exactDefinitions(study: AnyStudy): [string, ExactDefinition<never>][] {
  return Object.entries(study.exact ?? {}).map(([name, exact]) => [
    name,
    typeof exact === 'function' ? { value: exact } : exact,
  ]);
}

function namedMetrics(metrics: Metrics): NamedMetric[] {
  return Object.entries(metrics).map(([name, definition]) => {
    const metric = { name, ...(typeof definition === 'string' ? { kind: definition } : definition) };
    if (KINDS.includes(metric.kind)) return metric;
    throw new InputError(
      `metric "${name}" has the kind ${showValue(metric.kind)}. ${suggest(String(metric.kind), KINDS)}`,
    );
  });
}

function checkDefinition(study: AnyStudy): void {
  const require = (holds: boolean, what: string): void => {
    if (!holds) throw new InputError(`a study needs ${what}.`);
  };
  require(isRecord(study), "to be the file's default export: export default defineStudy({ … })");
  for (const key of Object.keys(study)) {
    if (!KEYS.includes(key)) throw new InputError(`a study has no key "${key}". ${suggest(key, KEYS)}`);
  }
  require(typeof study.name === 'string' && study.name !== '', 'a name');
  require(isRecord(study.params?.shape), 'params: z.object({ … })');
  require(isRecord(study.metrics) &&
    Object.keys(study.metrics).length > 0, "metrics, such as { heads: 'rate' }");
  require(typeof study.prepare === 'function', 'a prepare function');
  require(exactDefinitions(study).every(
    ([, exact]) => typeof exact?.value === 'function',
  ), 'a function of the parameters for each exact value');
}

/** Checks a study's definition and describes it. `sourceHash` stands in for a missing version. */
export function shapeOf(study: AnyStudy, sourceHash?: string): StudyShape {
  checkDefinition(study);
  const params = Object.entries(paramSchemas(study)).map(([name, schema]) => {
    const { data } = schema.safeParse(undefined);
    return { name, default: data instanceof FileRequest ? data.path : data, description: schema.description };
  });
  const shape: StudyShape = {
    name: study.name,
    version: String(study.version ?? `source-${sourceHash}`),
    description: study.description,
    params,
    metrics: namedMetrics(study.metrics),
    exact: exactDefinitions(study).map(([name, { description, beside }]) => ({ name, description, beside })),
    scales: study.scales ?? {},
    labels: study.labels ?? {},
  };
  checkColumnNames(Object.keys(paramSchemas(study)), shape);
  return shape;
}

/** A study with its description, as loaded in this thread. */
export interface LoadedStudy {
  study: AnyStudy;
  shape: StudyShape;
  /** An error's message, with the place in the user's code where it arose. */
  explain(error: unknown): string;
}

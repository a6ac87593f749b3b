// The parts of tasks and results that the sweep package defines, as they must be when they come from Redis.
import {
  CRITERIA,
  type KeptBlock,
  kindOf,
  LONGEST_ERROR_MESSAGE,
  MOST_ERROR_MESSAGES,
  MOST_KEPT_VALUES,
  type SavedTally,
  type StopRule,
  type StudyShape,
  unpackColumns,
  valueColumns,
} from '@csweep/sweep';
import * as z from 'zod';

export const count = z.int().nonnegative();
export const exactSchema = z.array(z.union([z.number(), z.string(), z.null()]));
const message = z.string().max(LONGEST_ERROR_MESSAGE);

export function tallySchema({ metrics }: StudyShape): z.ZodType<SavedTally> {
  const errors = z.strictObject({
    errors: count,
    messages: z
      .array(z.tuple([message, count, count]))
      .min(1)
      .max(MOST_ERROR_MESSAGES),
  });
  const schema: z.ZodType = z.tuple([
    count,
    ...metrics.map((metric) => kindOf(metric).savedSchema(z)),
    errors.optional(),
  ]);
  return schema as z.ZodType<SavedTally>;
}

export function ruleSchema({ metrics }: StudyShape): z.ZodType<StopRule> {
  const options = {
    keep: z.literal(true).optional(),
    paired: z.literal(true).optional(),
    allow_errors: z.number().positive().max(1).optional(),
  };
  return z.union([
    z.strictObject({ trials: count, ...options }),
    z.strictObject({
      ...Object.fromEntries(CRITERIA.map((criterion) => [criterion, z.number().positive().optional()])),
      min_trials: count,
      min_observed: count.optional(),
      max_trials: count,
      metric: z.array(z.enum(metrics.map(({ name }) => name))).min(1),
      ...options,
    }),
  ]);
}

export function keptSchema({ metrics }: StudyShape): z.ZodType<KeptBlock> {
  const width = valueColumns(metrics).length;
  return z
    .object({
      first: count,
      count: count.max(MOST_KEPT_VALUES),
      values: z.string(),
      errors: z.array(z.tuple([message, z.array(count)])),
    })
    .refine(
      (block) => unpackColumns(Buffer.from(block.values, 'base64'), block.count, width),
      'not whole columns',
    );
}

import type { Item, ItemResult, Task, TaskResult } from '@csweep/pool';
import {
  CRITERIA,
  keepsValues,
  keptTrialsLimit,
  metricColumns,
  type Standing,
  type StopRule,
  type StudyShape,
  trialCap,
  valueColumns,
} from '@csweep/sweep';
import * as z from 'zod';
import { firstIssue } from './messages';
import { count, exactSchema, keptSchema, tallySchema } from './result-check-schemas';

/** Gives a task's items if they are fit to be folded, or else what is wrong with them. */
export type ResultCheck = (task: Task, items: unknown) => TaskResult['items'] | string;

function itemsSchema(study: StudyShape): z.ZodType<TaskResult['items']> {
  const tally = tallySchema(study);
  const standing = z.object({
    trials: count,
    checkpoint: tally.nullable(),
    tally: tally.nullable(),
    digests: z.string().regex(/^(\d+:\S{8} )*$/),
    stoppedBy: z.enum([...CRITERIA, 'trials', 'max_trials']).nullable(),
    failure: z.string().optional(),
    estimates: z.array(z.number().nullable()).length(study.metrics.flatMap(metricColumns).length),
    expectedTrials: count,
  });
  const result = z.object({
    next: count,
    // A difference of clock readings can round to just below zero.
    seconds: z.number().min(-1e-6),
    setupSeconds: z.number().nonnegative(),
    standing: standing.optional(),
    chunks: z.array(tally).optional(),
    kept: keptSchema(study).optional(),
    exact: exactSchema.length(study.exact.length).optional(),
    fault: z
      .object({
        at: count,
        message: z.string(),
        intractable: z.boolean().optional(),
        unsupported: z.boolean().optional(),
      })
      .optional(),
  });
  return z.array(result.nullable());
}

function stopsAsRuled({ trials, stoppedBy, failure }: Standing, rule: StopRule): boolean {
  if (failure) return stoppedBy === null && rule.allow_errors !== undefined;
  const atCap = trials === trialCap(rule);
  if (stoppedBy === null) return !atCap;
  if ('trials' in rule) return atCap && stoppedBy === 'trials';
  if (stoppedBy === 'max_trials') return atCap;
  // A rate too small to represent stops by `floor` under any rule.
  return trials >= rule.min_trials && (stoppedBy === 'floor' || stoppedBy in rule);
}

function mismatch({ from, to, checkpoint }: Item, rule: StopRule, result: ItemResult): string | undefined {
  const { next, standing, chunks, fault } = result;
  const isOutside = (trial: number): boolean => trial < from || trial > to;
  if (isOutside(next) || (fault && isOutside(fault.at))) return 'its trials are not those asked for';
  if (checkpoint === undefined) {
    const trials = (chunks ?? []).reduce((total, [size]) => total + size, 0);
    return standing || trials !== next - from ? 'its chunks do not add up to its trials' : undefined;
  }
  if (!standing) return fault && next === from ? undefined : 'it has no tally';
  const saved = standing.checkpoint?.[0] ?? 0;
  // A last chunk that the cap cut short is left out of the checkpoint.
  const fits = saved === next || (next === trialCap(rule) && saved >= from && saved < next);
  if (standing.trials !== next || !fits) return 'its tally is of other trials';
  return stopsAsRuled(standing, rule) ? undefined : 'it does not follow the stop rule';
}

function keptMismatch({ from }: Item, keptEnd: number, { next, kept }: ItemResult): string | undefined {
  const due = Math.min(next, keptEnd) - from;
  const fits = kept ? kept.first === from && kept.count === due : due <= 0;
  return fits ? undefined : 'its kept values are of other trials';
}

function exactMismatch(item: Item, study: StudyShape, { fault, exact }: ItemResult): string | undefined {
  const isDue = item.checkpoint !== undefined && !item.exact && study.exact.length > 0;
  return isDue && !fault && !exact ? 'it has no exact values' : undefined;
}

export function resultCheck(study: StudyShape): ResultCheck {
  const keptLimit = keptTrialsLimit(valueColumns(study.metrics).length);
  const schema = itemsSchema(study);
  return (task, items) => {
    const { data, error } = schema.safeParse(items);
    if (error) return firstIssue(error);
    if (data.length > task.items.length) return 'it has more cells than its task';
    for (const [i, result] of data.entries()) {
      if (!result) continue;
      const item = task.items[i];
      const rule = task.rules[item.rule];
      const wrong =
        mismatch(item, rule, result) ??
        keptMismatch(item, keepsValues(rule) ? keptLimit : 0, result) ??
        exactMismatch(item, study, result);
      if (wrong) return wrong;
    }
    return data;
  };
}

// All that crosses Redis. Releases must be able to refuse each other, so `RunInfo` only gains optional keys,
// and a refusal never changes.
import type { Task } from '@csweep/pool';
import type { StudyShape } from '@csweep/sweep';
import * as z from 'zod';
import { count, exactSchema, ruleSchema, tallySchema } from './result-check-schemas';

/** Of a run or a session. Ids go into key patterns, so they are hexadecimal. */
export const ID = /^[0-9a-f]{16,64}$/;

/** A worker's heartbeat lists its tasks. A task that no heartbeat lists for a whole lease is reissued. */
export const HEARTBEAT_SECONDS = 2;
export const LEASE_SECONDS = 10;

const label = z.string().max(500);
const positive = z.number().positive();

export const runInfoSchema = z.object({
  release: label,
  node: count,
  study: label,
  version: label,
  /** A hash of the study's metrics and exact values. */
  outputs: label,
  coordinator: label,
  /** A hash of a user's study's code. */
  source: label.optional(),
  /** A hash of what the machine's `Math` functions give. */
  math: label.optional(),
});
export type RunInfo = z.infer<typeof runInfoSchema>;

/** A session is one worker's part in one run. */
const from = { session: z.string().regex(ID), name: label };

export const reportSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('heartbeat'),
    ...from,
    threads: z.int().min(1).max(1024),
    taskIds: z.array(count),
  }),
  z.object({ type: z.literal('result'), ...from, id: count, items: z.unknown() }),
  // Every release calls a refusal's session `seat`.
  z.object({ type: z.literal('refusal'), seat: from.session, name: label, reason: z.string().max(4000) }),
  z.object({ type: z.literal('leave'), ...from }),
]);
export type Report = z.infer<typeof reportSchema>;

export interface TaskMessage {
  id: number;
  task: Task;
}

export function taskSchema(study: StudyShape, id: string): z.ZodType<TaskMessage> {
  const item = z.object({
    key: z.string().regex(/^[0-9a-f]{32}$/),
    params: z.string(),
    rule: count,
    from: count,
    to: count,
    checkpoint: tallySchema(study).nullish(),
    exact: exactSchema.optional(),
  });
  const task = z
    .object({
      study: z.literal(id),
      rules: z.array(ruleSchema(study)),
      items: z.array(item).min(1),
      sliceSeconds: positive,
      budgetSeconds: positive,
      timeoutSeconds: positive,
    })
    .refine(({ rules, items }) => items.every(({ rule, from, to }) => rule < rules.length && from <= to));
  return z.object({ id: count, task });
}

export function firstIssue({ issues: [{ path, message }] }: z.ZodError): string {
  return path.length > 0 ? `${path.join('.')}: ${message}` : message;
}

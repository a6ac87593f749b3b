import { counted, formatDuration } from '@csweep/base';
import type { Plan, RunEvent } from '@csweep/runner';
import { showPoint } from '@csweep/sweep';
import type { RowOptions } from '../output/row-options';
import { printSummary } from './summary-output';
import { unmetRuleLine } from './unmet-rule-line';
import { countsByKind, say, skippedCount, skippedLine } from './words';

export function failureWarnings(event: RunEvent): void {
  if (event.type === 'failure') say(`would fail: ${showPoint(event.params)}: ${event.message}`);
}

export function printPlan(plan: Plan, options: RowOptions): Promise<void> {
  const skipped = skippedCount(plan.skipped);
  const states = countsByKind({
    new: plan.new,
    partial: plan.partial,
    done: plan.done,
    failed: plan.failed,
    skipped,
  });
  const time =
    plan.seconds === null
      ? 'unknown; no cell finished a chunk in a short trial run'
      : `about ${formatDuration(plan.seconds)} on ${counted(plan.workers, 'worker')}`;
  const lines = [
    `${plan.sweep}: ${counted(plan.cells, 'cell')}: ${states}.`,
    ...plan.skipped.map(skippedLine),
    ...plan.unreachable.map((group) => `At least ${unmetRuleLine(group)}`),
    `Estimated time: ${time}.`,
  ];
  return printSummary(lines, [{ ...plan, skipped }], options);
}

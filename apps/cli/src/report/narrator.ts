import { counted } from '@csweep/base';
import type { RunEvent } from '@csweep/runner';
import { showPoint } from '@csweep/sweep';
import type { ProgressDisplay } from './progress-display';
import { writeError } from './standard-error';
import { countsByKind, say, skippedLine } from './words';

const FAILURES_SHOWN = 50;

function startLines({ sweep, totals, skipped, changes }: Extract<RunEvent, { type: 'start' }>): string[] {
  const lines = [
    `${sweep}: ${counted(totals.cells, 'cell')}, ${countsByKind({ done: totals.done, 'to run': totals.pending + totals.partial })}.`,
  ];
  if (changes && changes.added + changes.dropped + changes.reopened > 0) {
    const { added, dropped, reopened } = changes;
    lines.push(`The sweep has changed: ${countsByKind({ added, dropped, reopened })}.`);
  }
  if (changes?.revised)
    lines.push(
      `The study has revised ${counted(changes.revised, 'cell')}, to be run anew. The others keep their trials.`,
    );
  return [...lines, ...skipped.map(skippedLine)];
}

/** Tells a run's events on standard error. A study's output is answered with a promise while the reader is behind. */
export function narrator(display: ProgressDisplay, quiet: boolean): (event: RunEvent) => unknown {
  let failures = 0;
  return (event) => {
    if (event.type === 'progress') {
      if (!quiet) display.show(event.progress);
      return undefined;
    }
    if (event.type === 'failure' && ++failures > FAILURES_SHOWN + 1) return undefined;
    display.hide();
    if (event.type === 'output') return writeError(event.text);
    if (event.type === 'notice') say(event.message);
    else if (event.type === 'start') for (const line of quiet ? [] : startLines(event)) say(line);
    else if (failures > FAILURES_SHOWN) say('More cells have failed; `csweep status` lists the reasons.');
    else say(`failed: ${showPoint(event.params) || 'the cell'}: ${event.message}`);
    return undefined;
  };
}

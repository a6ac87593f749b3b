// Making cells calls users' code and SQL, which may never return. In this process that would shut out every signal.
import { fork } from 'node:child_process';
import { InputError, OperationError, untilAborted } from '@csweep/base';
import { builtEntry } from '@csweep/base/system';
import { type Layout, type PlannedCell, type SweepSpec, tokensOf } from '@csweep/sweep';
import type { StudySource } from '../study/load';
import type { OpenStudy } from '../study/open';
import type { FileSource } from './expand';

export interface ExpanderRequest {
  spec: SweepSpec;
  source: StudySource;
  version: string;
  files: FileSource;
}

/** What is known once all cells have been made. */
export interface Expanded {
  layout: Layout;
  /** The input files, by path. */
  texts: ReadonlyMap<string, string>;
}

export type ExpanderReply = { cells: PlannedCell[] } | { end: Expanded } | { refusal: string };

/** Whether making the cells can take for ever. Without a subquery, an SQL expression cannot. */
export function mayNotEnd({ where = '', derive }: SweepSpec, { study, source }: OpenStudy): boolean {
  const hasSubquery = [where, ...Object.values(derive)]
    .flatMap(tokensOf)
    .some((token) => /^(select|with)$/i.test(token));
  return (
    hasSubquery ||
    (!('builtIn' in source) && Boolean(study.skip ?? study.complete ?? study.revision ?? study.unused))
  );
}

/** Makes a sweep's cells in a child process, which `signal` ends. */
export function expandInChild(
  request: ExpanderRequest,
  signal: AbortSignal,
  visit: (cell: PlannedCell) => void,
): Promise<Expanded> {
  // A group of its own keeps the terminal's Ctrl-C from it.
  const child = fork(builtEntry('expander.js'), {
    detached: true,
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 2, 2, 'ipc'],
  });
  const replies = new Promise<Expanded>((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (code, cause) =>
      reject(
        new OperationError(
          `the study stopped (${cause ?? `exit status ${code}`}) while its cells were being laid out.`,
        ),
      ),
    );
    child.on('message', (reply: ExpanderReply) => {
      if ('end' in reply) return resolve(reply.end);
      if ('refusal' in reply) return reject(new InputError(reply.refusal));
      try {
        if (!signal.aborted && !child.killed) for (const cell of reply.cells) visit(cell);
      } catch (error) {
        child.kill('SIGKILL');
        reject(error);
      }
    });
  });
  child.send(request);
  return untilAborted(replies, signal).finally(() => child.kill('SIGKILL'));
}

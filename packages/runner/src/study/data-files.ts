// A study in another language has no `file()`, so it opens the files that its parameters name by itself.
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { hashOfText, type SweepSpec } from '@csweep/sweep';
import { fileState } from './file-state';
import type { OpenStudy } from './open';

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** The study, with a fingerprint that changes with every file whose path is among the sweep's values. */
export function withDataFiles(open: OpenStudy, { grid, fixed, cases }: SweepSpec): OpenStudy {
  const { source, fingerprint } = open;
  if (!('launch' in source)) return open;
  const states = [...new Set(textsIn([grid, fixed, cases]))]
    .map((text) => resolve(source.launch.folder, text))
    .filter((path) => existsSync(path) && statSync(path).isFile())
    .map(fileState);
  if (states.length === 0) return open;
  const packages = hashOfText([fingerprint.packages, ...states.sort()].join('\n')).slice(0, 12);
  return { ...open, fingerprint: { ...fingerprint, packages } };
}

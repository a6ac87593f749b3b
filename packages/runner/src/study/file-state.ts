import { statSync } from 'node:fs';

/** The size and time stand in for the content, which is slow to read. A needless change costs only a check. */
export function fileState(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${path} ${stats?.size} ${stats?.mtimeMs}`;
}

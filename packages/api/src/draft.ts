import { renameSync, rmSync } from 'node:fs';

let drafts = 0;

/** A new name beside `target`, and so on its file system. */
export function draftName(target: string): string {
  return `${target}.${process.pid}-${drafts++}.tmp`;
}

/** Replaces `target` in one step with the file that `write` makes, or leaves nothing behind. */
export async function replaceWithDraft(
  target: string,
  write: (draft: string) => Promise<void>,
): Promise<void> {
  const draft = draftName(target);
  const discard = (): void => rmSync(draft, { force: true });
  process.once('exit', discard);
  try {
    await write(draft);
    renameSync(draft, target);
  } finally {
    process.off('exit', discard);
    discard();
  }
}

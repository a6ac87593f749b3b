import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { root } from './support/workspace';

test('a short soak of random kills and signals ends with the same bits', { timeout: 600_000 }, async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ['test/soak.mjs', '10'], { cwd: root });
  expect(stdout).toMatch(/^10 signals.*all sound/);
});

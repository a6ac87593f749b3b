import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const cli = join(root, 'dist/cli.js');

/** An empty folder, removed after the test, in which the built command runs. */
export function workspace(files = {}, env = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'csweep-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const options = () => ({ cwd: dir, env: { ...process.env, ...env } });
  const path = (name) => join(dir, name);

  function write(name, content) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), typeof content === 'string' ? content : JSON.stringify(content));
  }

  function run(...args) {
    return spawnSync(process.execPath, [cli, ...args], {
      ...options(),
      encoding: 'utf8',
      maxBuffer: 2 ** 30,
    });
  }

  function ok(...args) {
    const result = run(...args);
    expect(result.status, result.stderr).toBe(0);
    return result;
  }

  function start(...args) {
    const child = spawn(process.execPath, [cli, ...args], options());
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr']) {
      child[stream].on('data', (data) => {
        output[stream] += data;
      });
    }
    const exited = new Promise((resolve) => child.on('close', (code, signal) => resolve(code ?? signal)));
    onTestFinished(async () => {
      child.kill('SIGKILL');
      await exited;
    });
    return { child, output, exited };
  }

  const json = (...args) => JSON.parse(ok(...args, '--format', 'json').stdout);
  /** The rows of `query` without `seconds`, the one column that may differ between runs. */
  const bits = (...args) => json('query', ...args).map(({ seconds: _, ...row }) => row);

  for (const [name, content] of Object.entries(files)) write(name, content);
  return { dir, path, write, run, ok, start, json, bits };
}

/** Polls until `condition` holds; the test's time-out bounds the wait. */
export async function until(condition) {
  let waiting = true;
  onTestFinished(() => {
    waiting = false;
  });
  while (waiting && !(await condition())) await sleep(25);
}

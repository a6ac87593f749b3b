// Usage: node test/soak.mjs [KILLS=200] [SEED=1]
// Hits runs with signals at random moments. Every database must stay sound and end with an undisturbed run's rows.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const [kills = 200, seed = 1] = process.argv.slice(2).map(Number);
const local = (path) => fileURLToPath(new URL(path, import.meta.url));
const cli = local('../dist/cli.js');
const cwd = mkdtempSync(join(tmpdir(), 'csweep-soak-'));

const SWEEPS = [
  {
    study: 'icp-mac',
    grid: { m: [6, 12], sigma2: [3, 9], estimator: ['plain', 'auto'] },
    stop: { trials: 1_000_001 },
  },
  { study: local('fixtures/studies/moody.ts'), grid: { p: 0.01 }, stop: { precision: 0.01 } },
  { study: local('fixtures/studies/moody.ts'), grid: { x: '1..30000' }, stop: { trials: 3 } },
];
const EXITS = {
  SIGKILL: ['SIGKILL'],
  SIGINT: [130, 'SIGINT'],
  SIGTERM: [143, 'SIGTERM'],
  SIGHUP: ['SIGHUP'],
};

let draws = 0;
const random = () => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32LE() / 2 ** 32;
const pick = (items) => items[Math.floor(random() * items.length)];

function csweep(...args) {
  return execFileSync(process.execPath, [cli, ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    stdio: 'pipe',
  });
}

const json = (...args) => JSON.parse(csweep(...args, '--format', 'json'));
const bits = (db) => json('query', '--db', db).map(({ seconds: _, ...row }) => row);
const stored = (db) => (existsSync(join(cwd, db)) ? json('status', '--db', db)[0] : undefined);

/** Returns whether the signal came before the run had finished. */
async function disturbedRun(file, db) {
  const before = stored(db);
  const args = [...(before ? ['resume'] : ['run', file]), '--db', db, '--workers', pick(['1', '2', '7'])];
  const child = spawn(process.execPath, [cli, ...args], { cwd, stdio: 'ignore' });
  const exited = once(child, 'exit');
  const signal = pick(['SIGKILL', 'SIGKILL', 'SIGKILL', 'SIGINT', 'SIGTERM', 'SIGHUP']);
  await Promise.race([sleep(2000 * random()), exited]);
  const wasHit = child.kill(signal);
  const [code, killer] = await exited;
  assert.ok([0, ...EXITS[signal]].includes(code ?? killer), `${signal} ended ${db} with ${code ?? killer}`);
  const after = stored(db);
  assert.ok((after?.trials ?? 0) >= (before?.trials ?? 0), `${db} lost saved trials`);
  if (after)
    assert.deepEqual(json('sql', 'SELECT * FROM pragma_integrity_check', '--db', db), [
      { integrity_check: 'ok' },
    ]);
  return { wasHit, isDone: code === 0 };
}

const expected = [];
let [hits, databases] = [0, 0];
for (; hits < kills; databases++) {
  const index = databases % SWEEPS.length;
  const [file, db] = [`${index}.json`, `${databases}.db`];
  if (!expected[index]) {
    writeFileSync(join(cwd, file), JSON.stringify(SWEEPS[index]));
    csweep('run', file, '--db', `reference-${index}.db`);
    expected[index] = bits(`reference-${index}.db`);
  }
  for (let round = 0, isDone = false; !isDone && hits < kills && round < 4; round++) {
    const run = await disturbedRun(file, db);
    if (run.wasHit) hits++;
    isDone = run.isDone;
  }
  csweep(...(stored(db) ? ['resume'] : ['run', file]), '--db', db);
  assert.deepEqual(bits(db), expected[index], `${join(cwd, db)} differs from an undisturbed run`);
}
rmSync(cwd, { recursive: true });
console.log(`${hits} signals, ${databases} databases: all sound, and equal to undisturbed runs`);

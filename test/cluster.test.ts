import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cluster, GATED_STUDY, says } from './support/cluster';
import { startRedis, testWith } from './support/redis';
import { until, workspace } from './support/workspace';

const withRedis = testWith('redis-server');
const PASSWORD = 'open/sesame@7';
const LEAK = /sesame/;

withRedis('a run waits for workers, shows their rates, and leaves no key', async () => {
  const c = await cluster();
  const run = c.coordinator();
  await says(run, /No worker is connected through redis:\/\/127.0.0.1:\d+; waiting/);
  const workers = [c.worker(), c.worker('--workers', '3')];
  for (const worker of workers) await c.holds(worker);
  await until(() => c.json('status')[0].workers.filter((worker) => worker.trialsPerSecond > 0).length === 2);
  expect(c.ok('status').stdout).toMatch(
    new RegExp(`worker .*:${workers[1].child.pid}: 3 threads, .* trials/s`),
  );
  c.openGate();
  await c.finishes(run);
  await c.leavesNoKey();

  for (const worker of workers) worker.child.kill('SIGTERM');
  expect(await Promise.all(workers.map(({ exited }) => exited))).toEqual([143, 143]);
  await c.redis.stop();
  expect(c.ok('resume', '--workers', '0', '--redis').stderr).not.toMatch(/Redis/);
});

withRedis('two sweeps share a Redis and a worker, and a design file travels as data', async () => {
  const c = await cluster();
  const elsewhere = workspace({
    'design.csv': 'env,x1,x2\na,1,0.5\na,-1,2\nb,0.25,1\nb,2,-1\n',
    'm.json': { study: 'icp-mac', grid: { sigma2: [0.5, 2] }, fixed: { design: 'design.csv' } },
  });
  const worker = c.worker('--workers', '2');
  const gated = c.coordinator('--workers', '1');
  await Promise.all([c.holds(worker), c.holds(gated)]);
  const design = c.start('run', elsewhere.path('m.json'), '--db', 'm.db', '--workers', '0', '--redis');
  await says(worker, /Joined the icp-mac run/);
  c.openGate();
  await c.finishes(gated);
  await c.finishes(design, elsewhere.path('m.json'), 'm.db');
});

withRedis('workers that cannot give the same bits refuse, both ends say why, and others finish', async () => {
  const c = await cluster();
  c.openGate();
  c.write('newer.ts', GATED_STUDY.replace('version: 1', 'version: 2'));
  const run = c.coordinator();
  const refusals = [
    [c.start('worker', '--workers', '1'), /does not have study gated\. Start the worker with --study/],
    [c.start('worker', '--workers', '1', '--study', 'newer.ts'), /run has version 1 .* worker has version 2/],
  ];
  for (const [worker, reason] of refusals) await Promise.all([says(worker, reason), says(run, reason)]);
  c.worker();
  await c.finishes(run);
});

withRedis("a cell that crashes on a worker fails alone, as it would on the run's machine", async () => {
  const c = await cluster();
  c.openGate();
  c.write('gated.ts', GATED_STUDY.replace('await sleep(2);', 'if (p === 0.3) process.exit(3);'));
  c.worker();
  expect(await c.coordinator().exited).toBe(1);
  expect(c.run('run', 's.json', '--db', 'local.db').status).toBe(1);
  expect(c.bits().map(({ state }) => state)).toEqual(['done', 'done', 'failed', 'done']);
  expect(c.bits()).toEqual(c.bits('--db', 'local.db'));
});

testWith('redis-server', 'openssl')('TLS and a password work, and the password shows nowhere', async () => {
  const c = await cluster({ password: PASSWORD, tls: true });
  const { url } = c.redis;
  const worker = c.worker(`--redis=${url}`, '--log', 'worker.log');
  const first = c.coordinator(url, '--log', 'run.log');
  await c.holds(worker);
  if (process.platform === 'linux') {
    for (const { child } of [worker, first])
      expect(readFileSync(`/proc/${child.pid}/cmdline`, 'utf8')).toMatch(/^csweep .*rediss:\/\/\*\*\*@127/);
  }
  first.child.kill('SIGINT');
  expect(await first.exited).toBe(130);
  expect(first.output.stderr).toMatch(/Continue with: csweep resume s .*--redis\nFirst set CSWEEP_REDIS_URL/);
  c.openGate();
  const second = c.start('resume', '--workers', '0', '--redis');
  await c.finishes(second);

  const wrong = c.run('worker', '--redis', url.replace('open', 'shut'));
  expect([wrong.status, wrong.stderr]).toEqual([
    2,
    expect.stringMatching(/Check the user name and password/),
  ]);
  const untrusted = workspace().run('run', c.path('s.json'), '--workers', '0', '--redis', url);
  expect([untrusted.status, untrusted.stderr]).toEqual([2, expect.stringMatching(/NODE_EXTRA_CA_CERTS/)]);
  for (const { stderr } of [worker.output, first.output, second.output, wrong, untrusted])
    expect(stderr).not.toMatch(LEAK);
  expect(c.json('sql', 'SELECT command FROM runs')[0].command).toMatch(/rediss:\/\/\*\*\*@127/);
  for (const name of readdirSync(c.dir)) expect(readFileSync(c.path(name), 'latin1'), name).not.toMatch(LEAK);
});

withRedis('bad usage is explained without the password', async () => {
  const place = `127.0.0.1:${(await startRedis()).port}`;
  const url = `redis://:sesame@${place}`;
  const w = workspace({}, { CSWEEP_REDIS_URL: '' });
  for (const [line, message] of [
    [`run s.json --reddis=${url}`, /unknown option/],
    [`run s.json --workers ${url}`, /whole number/],
    [`run ${url}`, /cannot read/],
    [url, /unknown command/],
    [`worker --redis :sesame@${place}`, /must have the form/],
    [`worker --redis redis://:a/sesame@${place}`, /%2F/],
    [`worker --redis redis://${place}/99`, /number at the end of the URL/],
    ['worker', /no Redis URL.*CSWEEP_REDIS_URL/],
    ['run s.json --workers 0', /Only a run with --redis/],
  ]) {
    const { status, stderr } = w.run(...line.split(' '));
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect(stderr).not.toMatch(LEAK);
  }
});

test('without --redis a run loads no Redis client, whatever the environment holds', () => {
  const spy = "process.on('exit', () => console.log(Object.keys(require.cache).join('\\n')));";
  const env = { NODE_OPTIONS: '--require ./spy.cjs', CSWEEP_REDIS_URL: 'not a URL' };
  const { stdout } = workspace({ 'spy.cjs': spy }, env).ok(
    'run',
    '--study',
    'icp-mac',
    '-p',
    'm=2',
    '-p',
    'n=4',
    '-p',
    'sigma2=1',
    '--stop',
    'trials=10',
  );
  expect(stdout).toMatch(/better-sqlite3/);
  expect(stdout).not.toMatch(/ioredis|bullmq/);
});

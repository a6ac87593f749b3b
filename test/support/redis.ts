import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { onTestFinished, test } from 'vitest';

/** `test` for what needs other programs. Without one it is skipped by name, and under CI it fails. */
export function testWith(...programs) {
  const missing = programs.filter((program) => spawnSync(program, ['--version']).error);
  if (missing.length === 0) return test;
  const reason = `${missing.join(' and ')} is not installed`;
  return (name, _) => {
    if (process.env.CI !== 'true') return test.skip(`${name} (${reason})`, () => {});
    return test(name, () => {
      throw new Error(reason);
    });
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A redis-server of the test's own on a loopback port. With `tls`, it makes itself a certificate. */
export async function startRedis({ password, tls = false, config = [] } = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'csweep-redis-'));
  const port = await freePort();
  const certificate = join(dir, 'cert.pem');
  const args = ['--bind', '127.0.0.1', '--save', '', '--dir', dir, ...config];
  if (password) args.push('--requirepass', password);
  if (tls) {
    const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key.pem -out cert.pem -subj /CN=test';
    spawnSync('openssl', [...request.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], { cwd: dir });
    args.push('--port', '0', '--tls-port', `${port}`, '--tls-auth-clients', 'no');
    args.push('--tls-cert-file', certificate, '--tls-key-file', join(dir, 'key.pem'));
  } else args.push('--port', `${port}`);
  let server: ReturnType<typeof spawn>;
  let exited: Promise<unknown>;

  async function start() {
    server = spawn('redis-server', args);
    exited = once(server, 'exit');
    let log = '';
    await new Promise((resolve, reject) => {
      server.stdout.on('data', (data) => {
        log += data;
        if (log.includes('Ready to accept')) resolve(undefined);
      });
      exited.then(() => reject(new Error(log)));
    });
  }

  async function stop() {
    server.kill('SIGKILL');
    await exited;
  }

  function connect() {
    const client = new Redis({
      host: '127.0.0.1',
      port,
      password,
      retryStrategy: null,
      maxRetriesPerRequest: null,
    });
    onTestFinished(() => client.disconnect());
    return client.on('error', () => {});
  }

  onTestFinished(async () => {
    await stop();
    rmSync(dir, { recursive: true, force: true });
  });
  await start();
  const url = `${tls ? 'rediss' : 'redis'}://${password ? `:${encodeURIComponent(password)}@` : ''}127.0.0.1:${port}`;
  return { url, port, certificate, start, stop, connect, signal: (name) => server.kill(name) };
}

import { type ChildProcess, fork } from 'node:child_process';
import type { Duplex } from 'node:stream';
import { builtEntry } from '@csweep/base/system';
import { HostOutput, type OnOutput, tailOf } from './host-output';
import {
  type Crash,
  type FileHeader,
  type HostReply,
  type HostRequest,
  type HostSetup,
  INPUT_FD,
  OUTPUT_FD,
  POSITION_FD,
} from './host-protocol';
import { filesOf, type Task } from './task';

/** How long studies have to clean up when the host closes. */
const DISPOSE_MS = 1000;

export interface HostStreams {
  /** A study's source by its id, or an input file by its hash. */
  readFile(name: string): string | Promise<string>;
  onOutput: OnOutput;
}

export type HostOutcome = { results: string } | { crash: Crash; wholeProcess?: true };

/** A child process of worker threads, seen from its parent. */
export class Host {
  alive = true;
  /** Resolves when the process has ended and all its output has been passed on. */
  readonly gone: Promise<HostOutcome>;
  private readonly child: ChildProcess;
  private readonly input: Duplex;
  private readonly waiting = new Map<number, (outcome: HostOutcome) => void>();
  private readonly sentFiles = new Map<string, Promise<void>>();
  private nextId = 0;
  private hasAnswered = false;
  private closed = false;

  constructor(
    setup: HostSetup,
    private readonly streams: HostStreams,
  ) {
    // A group of its own keeps the terminal's Ctrl-C from it, and lets one signal end all that studies start.
    const child = fork(builtEntry('host.js'), {
      detached: true,
      // Every core has a worker, so compiling in the background would only run slow code for longer.
      execArgv: ['--no-concurrent-recompilation'],
      serialization: 'advanced',
      stdio: ['ignore', 'pipe', 'pipe', 'ipc', 'pipe', 'pipe', 'pipe'],
    });
    this.child = child;
    const pipes = child.stdio as unknown as Duplex[];
    const output = new HostOutput([pipes[1], pipes[2], pipes[OUTPUT_FD]], streams.onOutput);
    const stderrTail = tailOf(pipes[2]);
    const positions = tailOf(pipes[POSITION_FD]);
    child.on('message', (reply: HostReply) => {
      this.hasAnswered = true;
      this.waiting.get(reply.id)?.(reply);
      this.waiting.delete(reply.id);
    });
    // A send to a dying process fails; its tasks are answered below.
    this.input = pipes[INPUT_FD].on('error', () => {}).resume();
    child.on('error', () => {});
    const ended = new Promise<string>((resolve) => {
      // A process that could not start only closes. One whose pipes a detached child holds only exits.
      for (const event of ['exit', 'close'])
        child.on(event, (code: number, signal: string | null) => resolve(signal ?? `exit status ${code}`));
    });
    this.gone = ended.then(async (how) => {
      this.kill();
      await output.drain();
      const [item = -1, trial = 0] = /(\d+) (\d+)\n$/.exec(positions())?.slice(1).map(Number) ?? [];
      const crash = { item, trial, message: describeDeath(how, stderrTail()), mayBeLeak: true };
      const outcome: HostOutcome = { crash, wholeProcess: true };
      for (const answer of this.waiting.values()) answer(outcome);
      return outcome;
    });
    child.send(setup);
  }

  async run(task: Task): Promise<HostOutcome> {
    const files = [task.study, ...filesOf(task)];
    for (const name of files) {
      if (!this.sentFiles.has(name)) this.sentFiles.set(name, this.sendFile(name));
      await this.sentFiles.get(name);
    }
    if (!this.alive && !this.closed) return this.gone;
    const request: HostRequest = {
      id: this.nextId++,
      task: JSON.stringify(task),
      key: task.items[task.items.length - 1].key,
      timeoutSeconds: task.timeoutSeconds,
      files,
    };
    this.child.send(request);
    return new Promise((resolve) => this.closed || this.waiting.set(request.id, resolve));
  }

  private async sendFile(file: string): Promise<void> {
    const content = Buffer.from(await this.streams.readFile(file));
    this.child.send({ file, bytes: content.length } satisfies FileHeader);
    this.input.write(content);
  }

  private kill(): void {
    const { pid } = this.child;
    if (!this.alive) return;
    this.alive = false;
    if (pid === undefined) return;
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // The group is empty already, or this system has no groups.
      this.child.kill('SIGKILL');
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    this.waiting.clear();
    const grace = setTimeout(() => this.kill(), this.hasAnswered ? DISPOSE_MS : 0);
    this.child.send('close');
    await this.gone;
    clearTimeout(grace);
  }
}

function describeDeath(how: string, stderrTail: string): string {
  if (/out of memory|invalid (array|table) (length|size)|invalid size error/i.test(stderrTail)) {
    return `ran out of memory, which aborted the worker process (${how})`;
  }
  const cause = /^.*(FATAL|Fatal|Error:).*$/m.exec(stderrTail)?.[0].trim();
  const hint = how === 'SIGKILL' ? '; the system may have run out of memory' : '';
  return `the worker process crashed (${how})${cause ? `: ${cause}` : hint}`;
}

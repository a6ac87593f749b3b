import { hostname } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { RELEASE } from '@csweep/base/system';
import type { Executor, Task, TaskResult, WorkerInfo } from '@csweep/pool';
import { hashOfText } from '@csweep/sweep';
import type { RedisAddress } from './address';
import { runInfoOf, type SharedStudy } from './compatibility';
import { type Connection, stayConnected } from './connection';
import { CrossCheck } from './cross-check';
import type { RemoteWorker } from './remote-worker';
import { eraseRun, liveRuns, newId, registerRun, renewRun } from './run-registry';
import { WorkerRegistry, type WorkerRegistryOptions } from './worker-registry';

const RENEW_MS = 1000;
const RENEWALS_BEFORE_NOTICE = 2;

export interface ClusterOptions extends WorkerRegistryOptions {
  study: SharedStudy;
  hasUserCode: boolean;
  address: RedisAddress;
  /** The database's absolute path. It has one writer, so an earlier run on it is known to be dead. */
  database: string;
  /** This machine's own threads, which need no Redis. */
  local?: Executor;
  /** Runs again what is to be checked of the workers' results. */
  checker: Executor;
}

/** Runs tasks on the workers that a Redis connects it with, and on this machine. */
export class ClusterExecutor implements Executor {
  private readonly stop = new AbortController();
  private readonly coordinating: Promise<void>;
  private readonly localThreads: number;
  private readonly crossCheck: CrossCheck;
  private localTasks = 0;
  private registry: WorkerRegistry | undefined;
  private fault: unknown;

  constructor(private readonly options: ClusterOptions) {
    const { address, notify, local, checker, hasUserCode } = options;
    const { signal } = this.stop;
    this.localThreads = local?.workers()[0].threads ?? 0;
    this.crossCheck = new CrossCheck({
      here: checker,
      hasUserCode,
      workers: () => this.remoteWorkers,
      runOn: (worker, task) => (this.registry as WorkerRegistry).assign(worker, task),
      bar: (worker, reason) => this.registry?.bar(worker, reason),
    });
    // A sweep with nothing left to do closes its executor within this turn, and so never connects.
    this.coordinating = nextTurn()
      .then(() => stayConnected({ address, notify, signal }, (connection) => this.coordinate(connection)))
      .catch((error: unknown) => {
        this.fault = error;
      });
  }

  private get remoteWorkers(): RemoteWorker[] {
    return [...(this.registry?.workers.values() ?? [])];
  }

  /** Throws once it is clear that the URL is wrong. */
  workers(): WorkerInfo[] {
    if (this.fault) throw this.fault;
    const remote = this.remoteWorkers.map(({ name, threads }) => ({ name, threads }));
    return [...(this.options.local?.workers() ?? []), ...remote];
  }

  reserve(): number {
    return this.remoteWorkers.reduce((total, { reserve }) => total + reserve, 0);
  }

  async run(task: Task, preferred?: string): Promise<TaskResult> {
    const { registry } = this;
    const { local } = this.options;
    const free = this.remoteWorkers.filter(({ hasRoom }) => hasRoom);
    const prepared = free.find(({ name }) => name === preferred);
    if (!prepared && local && this.localTasks < this.localThreads) {
      this.localTasks++;
      return local.run(task).finally(() => this.localTasks--);
    }
    const worker = prepared ?? free.sort((a, b) => a.load - b.load)[0];
    // With no room, a worker has gone since the scheduler last counted.
    if (!registry || !worker) return { worker: '', items: [] };
    const { items } = await registry.assign(worker, task);
    return { worker: worker.name, items: await this.crossCheck.verify(worker, task, items) };
  }

  private async coordinate(connection: Connection): Promise<void> {
    const { redis } = connection;
    const { study, database, notify } = this.options;
    const owner = hashOfText(`${hostname()}\0${database}`).slice(0, 16);
    for (const run of (await liveRuns(redis)).keys()) if (run.startsWith(owner)) await eraseRun(redis, run);
    while (await connection.pause(0)) {
      const run = owner + newId();
      await registerRun(redis, run, runInfoOf(study, RELEASE));
      const expired = await this.keepRegistered(connection, run);
      await eraseRun(redis, run);
      if (expired) notify('Redis no longer holds this run, so its work is handed out again.');
    }
  }

  /** Returns true if the registration expired, and false when the connection ends. */
  private async keepRegistered(connection: Connection, run: string): Promise<boolean> {
    const { address, notify, local } = this.options;
    const registry = new WorkerRegistry(connection, run, this.options);
    this.registry = registry;
    try {
      for (let alone = 0; await connection.pause(RENEW_MS); ) {
        if (!(await renewRun(connection.redis, run))) return true;
        alone = registry.workers.size > 0 ? 0 : alone + 1;
        if (alone !== RENEWALS_BEFORE_NOTICE) continue;
        const meanwhile = local ? 'only this machine computes' : 'waiting';
        notify(
          `No worker is connected through ${address.label}; ${meanwhile}. Start one with \`csweep worker --redis URL\`.`,
        );
      }
      return false;
    } finally {
      registry.close();
    }
  }

  async close(): Promise<void> {
    this.stop.abort();
    await Promise.all([this.coordinating, this.options.local?.close(), this.options.checker.close()]);
  }
}

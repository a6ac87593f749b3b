import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@csweep/base';
import { RELEASE } from '@csweep/base/system';
import { filesOf, processName, studyId } from '@csweep/pool';
import type { StudyShape } from '@csweep/sweep';
import type * as z from 'zod';
import { type SharedStudy, studyFor } from './compatibility';
import type { Connection } from './connection';
import { FileTransfer } from './file-transfer';
import {
  firstIssue,
  HEARTBEAT_SECONDS,
  type Report,
  type RunInfo,
  type TaskMessage,
  taskSchema,
} from './messages';
import { openReceiver, REPORTS, Sender, tasksOf } from './queues';
import { isRegistered, newId } from './run-registry';
import { LONGEST_WAIT_MS, type Pool, type Threads } from './threads';

export interface SessionOptions {
  studies: readonly SharedStudy[];
  threads: Threads;
  notify(message: string): void;
}

/** A worker's part in one run, from when it finds the run until either of them ends. */
export class WorkerSession {
  private readonly from = { session: newId(), name: processName() };
  private readonly title: string;
  private readonly reports: Sender<Report>;
  private readonly transfer: FileTransfer;
  private readonly taskIds = new Set<number>();
  private readonly files = new Map<string, Promise<string>>();
  /** Undefined when not working: the run has been refused or has ended. */
  private stopWork: (() => Promise<void>) | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly run: string,
    info: RunInfo,
    private readonly options: SessionOptions,
  ) {
    this.title = `the ${info.study} run of ${info.coordinator}`;
    this.transfer = new FileTransfer(connection, run);
    // A report to a run that is over would bring its erased keys back.
    this.reports = new Sender(connection, run, REPORTS, () => isRegistered(connection.redis, run));
    const study = studyFor(info, RELEASE, options.studies);
    if (typeof study === 'string') void this.refuse(study);
    else this.work(study);
  }

  get isWorking(): boolean {
    return this.stopWork !== undefined;
  }

  private work(study: StudyShape): void {
    const { connection, run, from } = this;
    const { threads, notify } = this.options;
    const pool = threads.open((hash) => this.readFile(hash));
    const schema = taskSchema(study, studyId(study));
    const stopReceiving = openReceiver(connection, run, tasksOf(from.session), (message) =>
      this.runTask(schema.safeParse(message), pool),
    );
    const sendHeartbeat = (): Promise<boolean> =>
      this.reports.send({ type: 'heartbeat', ...from, threads: threads.count, taskIds: [...this.taskIds] });
    const heartbeat = setInterval(sendHeartbeat, HEARTBEAT_SECONDS * 1000);
    this.stopWork = () => {
      this.stopWork = undefined;
      clearInterval(heartbeat);
      stopReceiving();
      this.transfer.close();
      return pool.close();
    };
    notify(`Joined ${this.title}.`);
    void sendHeartbeat();
  }

  private async runTask({ data, error }: z.ZodSafeParseResult<TaskMessage>, pool: Pool): Promise<void> {
    if (!this.isWorking) return;
    if (error) return this.options.notify(`Ignored a malformed task (${firstIssue(error)}).`);
    this.taskIds.add(data.id);
    try {
      // While a large file is on its way, a machine that has it may as well do the task.
      const files = Promise.all(filesOf(data.task).map((hash) => this.readFile(hash)));
      const hasFiles = await Promise.race([files, sleep(LONGEST_WAIT_MS, false, { ref: false })]);
      const items = hasFiles ? await pool.run(data.task) : [];
      if (this.isWorking) await this.reports.send({ type: 'result', ...this.from, id: data.id, items });
    } catch (fault) {
      if (this.isWorking)
        await Promise.all([this.stopWork?.(), this.refuse(messageOf(fault).slice(0, 2000))]);
    } finally {
      this.taskIds.delete(data.id);
    }
  }

  private readFile(hash: string): Promise<string> {
    const file = this.files.get(hash) ?? this.transfer.download(hash);
    this.files.set(hash, file);
    return file;
  }

  private async refuse(reason: string): Promise<void> {
    if (await this.reports.send({ type: 'refusal', seat: this.from.session, name: this.from.name, reason }))
      this.options.notify(`Refusing ${this.title}: ${reason}`);
  }

  /** Stops its tasks, and tells the coordinator, if it is still there, to reissue them. */
  async end(): Promise<void> {
    if (this.isWorking) {
      await Promise.all([this.stopWork?.(), this.reports.send({ type: 'leave', ...this.from })]);
      this.options.notify(`Left ${this.title}.`);
    }
    this.reports.close();
  }
}

import { hostname } from 'node:os';
import type { Task, TaskResult } from './task';

export interface WorkerInfo {
  name: string;
  threads: number;
}

export const processName = (): string => `${hostname()}:${process.pid}`;

/** Somewhere to run tasks. */
export interface Executor {
  /** Who can take tasks now; their threads add up to the number of tasks that the scheduler keeps in flight. */
  workers(): WorkerInfo[];
  /** How many tasks more it can hold ready, for workers that are far away. */
  reserve?(): number;
  /**
   * A cell's crash or hang comes back as its fault. Rejects only when no task can be run at all.
   * `preferred` names a worker that has the task's cell prepared.
   */
  run(task: Task, preferred?: string): Promise<TaskResult>;
  /** Abandons the tasks in flight, whose promises may then never settle. */
  close(): Promise<void>;
}

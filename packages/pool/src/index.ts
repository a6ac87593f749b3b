export { availableCores } from './cores';
export { type Executor, processName, type WorkerInfo } from './executor';
export type { CellContext } from './live-cell';
export { LocalExecutor, type LocalOptions } from './local-executor';
export { Meter } from './meter';
export { type ScheduleEnd, Scheduler } from './scheduler';
export { filesOf, type Item, type ItemResult, NO_LIMIT, studyId, type Task, type TaskResult } from './task';
export { TaskRunner } from './task-runner';
export { threadHandler } from './thread';

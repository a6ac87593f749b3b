import { writeFileSync, writeSync } from 'node:fs';
import type { LoadedStudy } from '@csweep/sweep';
import { EXHAUSTION, OUTPUT_FD, POSITION_FD, type ThreadTask } from './host-protocol';
import type { Task } from './task';
import { TaskRunner } from './task-runner';
import { UncaughtErrors } from './thread-faults';

/** A thread's own streams hold text until its event loop turns, and lose it if the thread ends first. */
function redirectOutput(write: (bytes: Buffer) => void): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream._writev = (chunks, done) => {
      for (const { chunk, encoding } of chunks) write(Buffer.from(chunk, encoding));
      done();
    };
  }
}

/** The function that a worker thread exports to piscina. After it rejects, the thread is replaced. */
export function threadHandler(
  loadStudy: (source: string) => Promise<LoadedStudy>,
  isolated: boolean,
): (request: ThreadTask) => Promise<string> {
  const studies = new Map<string, { runner: TaskRunner; explain: LoadedStudy['explain'] }>();
  const uncaught = new UncaughtErrors();
  let files: ThreadTask['files'] = {};
  let position: ThreadTask['position'] = new Float64Array(3);
  const readFile = (name: string): string => Buffer.from(files[name].buffer).toString();
  redirectOutput((bytes) => {
    position[2] = 1;
    writeFileSync(OUTPUT_FD, bytes);
    position[2] = 0;
  });

  return async (request) => {
    ({ files, position } = request);
    if (request.task === undefined) {
      for (const { runner } of studies.values()) await runner.close();
      return '';
    }
    const task: Task = JSON.parse(request.task);
    let study = studies.get(task.study);
    if (!study) {
      const loaded = await loadStudy(readFile(task.study));
      study = { runner: new TaskRunner(loaded, readFile), explain: loaded.explain };
      studies.set(task.study, study);
    }
    const { runner, explain } = study;
    const results = await uncaught.guard(task.items, explain, (enter) =>
      runner.run(task, (item, trial) => {
        enter(item, trial);
        position[1] = trial;
        position[0] = item;
        if (isolated) writeSync(POSITION_FD, `${item} ${trial}\n`);
      }),
    );
    for (const [item, { fault }] of results.entries()) {
      if (!fault || fault.intractable || !EXHAUSTION.test(fault.message)) continue;
      position.set([item, fault.at]);
      throw new Error(fault.message);
    }
    return JSON.stringify(results);
  };
}

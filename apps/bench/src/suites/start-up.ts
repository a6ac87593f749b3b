import { mediansInTurn } from '../medians';
import type { Bench, Timed } from '../suite';

const REPEATS = 31;

function median(time: () => Timed): Timed {
  return mediansInTurn(REPEATS, [time])[0];
}

/** Commands on a small database, where start-up is all there is. */
export default function startUp(bench: Bench): void {
  bench.csweep('init', 'coin.ts');
  bench.csweep('run', 'coin.yaml');
  const bare = median(() => bench.time(process.execPath, '-e', '0'));
  const commands = [
    ['--help'],
    ['status'],
    ['query'],
    ['sql', 'SELECT * FROM coin'],
    ['studies'],
    ['resume'],
    ['replay'],
  ];
  const record = (name: string, timed: Timed): void =>
    bench.record({
      name,
      size: '5 cells',
      ...timed,
      note: `${(timed.seconds / bare.seconds).toFixed(2)}× the time of node -e 0`,
    });
  for (const args of commands)
    record(
      args[0],
      median(() => bench.csweep(...args)),
    );
  // Cells of one trial in a new database each time, which leaves what a run takes beyond its trials.
  let runs = 0;
  const fresh = (...args: string[]): Timed =>
    bench.csweep('run', ...args, '--stop', 'trials=1', '--db', `${runs++}.db`);
  record(
    "run, a user's study",
    median(() => fresh('coin.yaml')),
  );
  record(
    'run, icp-mac',
    median(() => fresh('--study', 'icp-mac', '-p', 'm=4', '-p', 'sigma2=1..5')),
  );
  record(
    'query()',
    median(() => bench.library('csweep.query();')),
  );
}

import { CommanderError } from 'commander';
import { createProgram } from './program';
import { hidePasswords } from './redis-url';

const EXIT_STATUS: Record<string, number> = { InputError: 2, OperationError: 1 };

/** A closed pipe or a lost terminal must not end a run, and `| head` must stay quiet. */
function onOutputError(error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE' || error.code === 'EIO') return;
  process.stderr.write(`csweep: cannot write the output: ${error.message}\n`);
  process.exit(1);
}

/** Node makes these streams when they are first asked for, which takes longer than some commands' work. */
function guard(name: 'stdout' | 'stderr', onError: (error: Error) => void): void {
  const original = Object.getOwnPropertyDescriptor(process, name) as PropertyDescriptor;
  const get = (): NodeJS.WriteStream =>
    Object.defineProperty(process, name, original)[name].on('error', onError);
  Object.defineProperty(process, name, { ...original, get });
}

guard('stdout', onOutputError);
guard('stderr', () => {});
hidePasswords();
createProgram(process.argv[2])
  .parseAsync()
  .catch((error: Error) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
      return;
    }
    const status = EXIT_STATUS[error.name];
    process.stderr.write(`csweep: ${status === undefined ? error.stack : error.message}\n`);
    process.exitCode = status ?? 1;
  })
  // A timer or a socket that a user's study opened as it loaded must not keep a finished command alive.
  .finally(() => setTimeout(() => process.stdout.write('', () => process.exit()), 200).unref());

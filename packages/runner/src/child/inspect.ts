import { hash, randomUUID } from 'node:crypto';
import { readFileSync, realpathSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { InputError, placed, reading } from '@csweep/base';
import { hashOfText } from '@csweep/sweep';
import { fileState } from '../study/file-state';
import { type Launch, launchOf } from './launch';
import { ChildExit, ChildProgram } from './program';
import { type ChildDescription, DESCRIPTION, parseReply } from './protocol';

const SLOW_LOAD_MS = 20_000;

/** A study that runs in a child process, in a form that a worker thread can be handed. */
export interface ChildStudy {
  path: string;
  launch: Launch;
  description: Omit<ChildDescription, 'snapshot' | 'files' | 'packages'>;
  /** A script's own files. Children run these copies, so an edit during a run cannot reach one that restarts. */
  texts?: Record<string, string>;
  /** Of its own files' code; for a script, without comments and formatting. */
  hash: string;
  /** Changes with the interpreter, the packages and the data files that it names. */
  packages: string;
}

/** Neither the folder nor the entry's name changes what the code does. */
function hashOfCode(entry: string, files: [path: string, code: string][]): string {
  const named = files.map(
    ([path, code]) => `${path === entry ? '' : relative(dirname(entry), path)}\0${code}`,
  );
  return hashOfText(named.sort().join('\0')).slice(0, 12);
}

export function hashOfExecutable(entry: string, sources: string[]): string {
  const paths = new Set([entry, ...sources.map((source) => resolve(dirname(entry), source))]);
  const contentOf = (path: string): string =>
    hash(
      'sha256',
      reading(path, () => readFileSync(path)),
    );
  return hashOfCode(
    entry,
    [...paths].map((path) => [path, contentOf(path)]),
  );
}

async function describe(path: string, launch: Launch): Promise<ChildDescription> {
  const program = new ChildProgram(launch);
  const advice = launch.isAdapter
    ? 'Its top-level code runs in every worker, so it should not start a simulation of its own.'
    : 'It must print one line of JSON and flush it; see docs/other-languages.md.';
  const reminder = setTimeout(
    () => console.error(`Still waiting for ${path} to load. ${advice}`),
    SLOW_LOAD_MS,
  );
  try {
    return parseReply(DESCRIPTION, await program.ask({ type: 'describe', path }));
  } catch (error) {
    throw placed(path, error instanceof ChildExit ? new InputError(error.message) : error);
  } finally {
    clearTimeout(reminder);
    program.kill();
  }
}

/** Loads the study once, which finds a missing interpreter or package before any work. */
export async function inspectChild(file: string): Promise<ChildStudy> {
  const path = reading(file, () => realpathSync(file));
  const launch = launchOf(path);
  const { snapshot, files, packages, ...description } = await describe(path, launch);
  const own = snapshot && Object.entries(snapshot);
  const states = [...packages, ...files.map((name) => fileState(resolve(launch.folder, name))).sort()];
  return {
    path,
    launch,
    description,
    texts: own && Object.fromEntries(own.map(([name, { text }]) => [name, text])),
    hash: own
      ? hashOfCode(
          path,
          own.map(([name, { code }]) => [name, code]),
        )
      : hashOfExecutable(path, description.sources),
    // What a computed import will load is unknown, so it counts as changed in every run.
    packages: description.importsLate ? randomUUID() : hashOfText(states.join('\n')).slice(0, 12),
  };
}

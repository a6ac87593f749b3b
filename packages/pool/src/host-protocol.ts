/** The first message to a host process. */
export interface HostSetup {
  /** How many threads to start at once. Others start when a task finds none idle. */
  threads: number;
  /** Report every chunk on POSITION_FD, where the last report outlives an abort. */
  isolated: boolean;
}

/** Announces the next bytes on INPUT_FD: a study's source under its id, or an input file under its hash. */
export interface FileHeader {
  file: string;
  bytes: number;
}

/** Tasks and results cross two boundaries as JSON text, which is copied whole and parsed once. */
export interface HostRequest {
  id: number;
  task: string;
  /** Of its last cell, which the thread will keep prepared. */
  key: string;
  timeoutSeconds: number;
  files: string[];
}

/** `close` asks the host to dispose of its idle threads' cells, and end. */
export type HostMessage = FileHeader | HostRequest | 'close';

/** Where a thread was when it died: the item's index, or −1 if it had begun none. */
export interface Crash {
  item: number;
  trial: number;
  message: string;
  /** What earlier trials had leaked may be the cause. */
  mayBeLeak: boolean;
}

export type HostReply = { id: number } & ({ results: string } | { crash: Crash });

export interface ThreadTask {
  /** Left out, the thread disposes of the cells that it has prepared. */
  task?: string;
  files: Record<string, Uint8Array>;
  /** Shared with the host: the item and trial that the thread is at, and 1 while it waits to print. */
  position: Float64Array;
}

/** The messages of errors that a leak of memory or of open files ends in. */
export const EXHAUSTION =
  /out of memory|allocation failed|maximum size exceeded|Invalid (string|array) length|too many open files/;

// Unlike the standard descriptors, these block, and a study's child processes do not inherit them.
export const POSITION_FD = 4;
export const OUTPUT_FD = 5;
export const INPUT_FD = 6;

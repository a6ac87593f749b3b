/** The first message to a host process. */
export interface HostSetup {
  /** The module whose default export runs a `ThreadTask`. */
  workerFile: string;
  threads: number;
  /** Handed to each thread as it is. */
  studies: unknown;
  /** Report every chunk on BEACON_FD, where the last report outlives an abort. */
  isolated: boolean;
}

/** Tasks and results cross two boundaries as JSON text, which is copied whole and parsed once. */
export interface HostRequest {
  id: number;
  task: string;
  timeoutSeconds: number;
  /** The hashes of the input files it needs, with the text of those that this host has not been sent. */
  files: [hash: string, text?: string][];
}

/** Where a thread was when it died: the item's index, or −1 if it had begun none. */
export interface Crash {
  item: number;
  trial: number;
  message: string;
}

export type HostReply = { id: number } & ({ results: string } | { crash: Crash });

export interface ThreadTask {
  task: string;
  files: Record<string, Uint8Array>;
  /** Shared with the host: the item and trial that the thread is at. */
  position: Float64Array;
}

export const BEACON_FD = 4;

/** The first message to a host process. */
export interface HostSetup {
  /** The module whose default export runs a `ThreadTask`. */
  workerFile: string;
  threads: number;
  /** Report every chunk on BEACON_FD, where the last report outlives an abort. */
  isolated: boolean;
}

/** Tasks and results cross two boundaries as JSON text, which is copied whole and parsed once. */
export interface HostRequest {
  id: number;
  task: string;
  timeoutSeconds: number;
  /** The id of its study and the hashes of its input files, with the text of those that this host has not been sent. */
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

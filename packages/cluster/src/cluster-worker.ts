import { eraseRun, isOffered, readOffers } from './board';
import { type Link, type LinkOptions, stayConnected } from './link';
import { type Offer, offerSchema } from './messages';
import { Shift, type ShiftOptions } from './shift';
import { type OpenPool, Threads } from './threads';

const LOOK_MS = 200;

export interface ClusterWorkerOptions extends LinkOptions, Omit<ShiftOptions, 'threads'> {
  threads: number;
  openPool: OpenPool;
}

function parseOffer(text: string): Offer | undefined {
  try {
    return offerSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

async function followOffers(link: Link, options: ShiftOptions): Promise<void> {
  const { redis } = link;
  const shifts = new Map<string, Shift | undefined>();
  const leave = async (run: string): Promise<void> => {
    await shifts.get(run)?.end();
    shifts.delete(run);
    // A report may have crossed with the coordinator's own erasing.
    if (!(await isOffered(redis, run))) await eraseRun(redis, run);
  };
  try {
    do {
      const offers = await readOffers(redis);
      for (const run of shifts.keys()) if (!offers.has(run)) await leave(run);
      for (const [run, text] of offers) {
        if (shifts.has(run)) continue;
        const offer = parseOffer(text);
        if (!offer) options.notify('Ignored a run whose description is malformed or of another release.');
        shifts.set(run, offer && new Shift(link, run, offer, options));
      }
      if (shifts.size === 0) options.threads.warm();
    } while (await link.pause(LOOK_MS));
  } finally {
    await Promise.allSettled([...shifts.keys()].map(leave));
  }
}

/** Works for every run that a Redis offers, until the signal. */
export async function serveRuns(options: ClusterWorkerOptions): Promise<void> {
  const threads = new Threads(options.threads, options.openPool);
  try {
    await stayConnected(options, (link) => followOffers(link, { ...options, threads }));
  } finally {
    await threads.close();
  }
}

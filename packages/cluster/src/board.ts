// Where workers find runs. A run lives as long as its offer, which its coordinator keeps renewing. An id is
// never offered twice, so once an offer is gone anyone may erase that run's keys.
import { randomBytes } from 'node:crypto';
import type { Redis } from 'ioredis';
import { ID, type Offer } from './messages';

const RUNS = 'csweep:runs';
const OFFER_SECONDS = 20;

export const newId = (): string => randomBytes(8).toString('hex');

/** Every key of a run starts with this. */
export const prefixOf = (run: string): string => `csweep:${run}`;
export const filesKey = (run: string): string => `${prefixOf(run)}:files`;
const offerKey = (run: string): string => `${prefixOf(run)}:offer`;

export async function postOffer(redis: Redis, run: string, offer: Offer): Promise<void> {
  await Promise.all([
    redis.set(offerKey(run), JSON.stringify(offer), 'EX', OFFER_SECONDS),
    redis.sadd(RUNS, run),
  ]);
}

/** False if the offer has lapsed, or Redis has lost it. */
export async function renewOffer(redis: Redis, run: string): Promise<boolean> {
  const [renewed] = await Promise.all([redis.expire(offerKey(run), OFFER_SECONDS), redis.sadd(RUNS, run)]);
  return renewed === 1;
}

export async function isOffered(redis: Redis, run: string): Promise<boolean> {
  return (await redis.exists(offerKey(run))) === 1;
}

export async function eraseKeys(redis: Redis, prefix: string): Promise<void> {
  const keys: string[] = [];
  for await (const found of redis.scanStream({ match: `${prefix}:*`, count: 5000 })) keys.push(...found);
  // All at once, so that nobody meets half a queue.
  if (keys.length > 0) await redis.unlink(keys);
}

export async function eraseRun(redis: Redis, run: string): Promise<void> {
  await Promise.all([redis.del(offerKey(run)), eraseKeys(redis, prefixOf(run))]);
  await redis.srem(RUNS, run);
}

/** The text of each live run's offer, by its id. Erases the runs whose coordinators have gone. */
export async function readOffers(redis: Redis): Promise<Map<string, string>> {
  const runs = (await redis.smembers(RUNS)).filter((run) => ID.test(run));
  const texts = runs.length > 0 ? await redis.mget(runs.map(offerKey)) : [];
  const offers = new Map<string, string>();
  for (const [i, text] of texts.entries()) {
    if (text === null) await eraseRun(redis, runs[i]);
    else offers.set(runs[i], text);
  }
  return offers;
}

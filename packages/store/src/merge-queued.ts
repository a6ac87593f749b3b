import { listSweeps, type SweepRecord } from './catalog';
import type { Database } from './database';
import { asksTheSame, freeName, placeOf, type Renaming } from './merge-names';
import { queuedSweeps, queueSweep, type SweepRequest } from './queued';

interface Waiting {
  request: SweepRequest;
  /** The sweep that it lays out again with an unchanged spec, as after an edit of its study or input files. */
  renews?: SweepRecord;
}

/** A database's queued sweeps, for `mergeQueued`. */
export function waitingIn(source: Database): Waiting[] {
  const sweeps = listSweeps(source);
  return queuedSweeps(source).map((request) => ({
    request,
    renews: sweeps.find(({ name, spec }) => name === request.spec.name && asksTheSame(spec, request.spec)),
  }));
}

/** Queues the sweeps that the target lacks, as whole sweeps rather than shards. Call after `mergeInto`. */
export function mergeQueued(target: Database, waiting: Waiting[]): Renaming[] {
  return waiting.flatMap(({ request, renews }) => {
    const from = request.spec.name;
    const queued = queuedSweeps(target);
    const isAsked = ({ spec }: Pick<SweepRequest, 'spec'>): boolean => asksTheSame(spec, request.spec);
    const twin = queued.find(isAsked);
    const laidOut = renews ? undefined : listSweeps(target).find(isAsked);
    const renewed = renews && placeOf(target, renews).name;
    // A different request of the target's own keeps its place.
    const home = queued.some(({ spec }) => spec.name === renewed) ? undefined : renewed;
    const to = (laidOut ?? twin)?.spec.name ?? home ?? freeName(target, from);
    if (!laidOut)
      queueSweep(target, { ...(twin ?? { ...request, spec: { ...request.spec, name: to } }), shard: null });
    return to === from || to === renewed ? [] : [{ from, to }];
  });
}

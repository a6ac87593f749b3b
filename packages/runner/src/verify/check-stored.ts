import { InputError } from '@csweep/base';
import {
  type Fingerprint,
  fingerprintsOf,
  isUnchecked,
  markChecked,
  rowSource,
  type SweepRecord,
  sampleResults,
} from '@csweep/store';
import { showPoint } from '@csweep/sweep';
import type { Run } from '../options';
import type { OpenStudy } from '../study/open';
import { contradictsStored } from './compare-rerun';
import { isReproducible } from './reproducible';
import { type Rerun, withRerun } from './rerun';
import { type RerunOutcome, rerunSample } from './rerun-sample';

const CHECK_SECONDS = 0.4;

/** In words. A result from format 1 has no fingerprint. */
function changesSince(before: Fingerprint | undefined, now: Fingerprint): string {
  if (!before) return 'csweep has been upgraded, and the study, its packages or Node may have changed too';
  const changes = [
    before.source !== now.source && "the study's code",
    before.packages !== now.packages && 'a package or a file that it uses',
    before.node !== now.node && `Node (${before.node}, now ${now.node})`,
    before.release !== now.release && `csweep (${before.release}, now ${now.release})`,
  ].filter(Boolean);
  return `${changes.join(' and ')} ${changes.length > 1 ? 'have' : 'has'} changed`;
}

function refusal(
  { stored, rerun }: RerunOutcome,
  before: Fingerprint | undefined,
  study: OpenStudy,
): InputError {
  const outcome = rerun.fault ? `fails (${rerun.fault.message})` : 'gives other results than those stored';
  const anew =
    study.study.version !== undefined && study.fingerprint.source
      ? "raise the study's version (or the `revision` of the cells that changed), or "
      : '';
  return new InputError(
    `${changesSince(before, study.fingerprint)}, and the cell ${showPoint(stored.point) || 'of defaults'} now ${outcome}. ` +
      `Nothing was run, so that two computations are not mixed. Undo the change to go on; to start anew, ${anew}use another --db.`,
  );
}

/** Throws unless the stored trials may be reused. Returns what the user should know of a check that was not by bits. */
async function requireAgreement(
  comparisons: RerunOutcome[],
  known: Map<string, Fingerprint>,
  study: OpenStudy,
  rerun: Rerun,
): Promise<string | undefined> {
  const differing = comparisons.filter(({ matches }) => matches === false);
  if (differing.length === 0) {
    if (comparisons.some(({ matches }) => matches)) return undefined;
    return 'The stored cells are too slow to rerun whole, but their first trials are in line with their estimates. `csweep verify` can compare the bits.';
  }
  const [first] = differing;
  const before = known.get(first.stored.fingerprint ?? '');
  // Bits say nothing about a study that cannot repeat its own, so only its code and its estimates can.
  const isEdited = before !== undefined && before.source !== study.fingerprint.source;
  const isFarOff = differing.some(
    ({ stored, rerun: result }) => result.fault || contradictsStored(study.shape, stored, result),
  );
  if (isEdited || isFarOff || (await isReproducible(rerun, first.stored)))
    throw refusal(first, before, study);
  return `Study ${study.shape.name} is not reproducible, so its stored trials were checked only by their estimates.`;
}

/** Before trials that another fingerprint computed are reused or extended, reruns a sample and refuses any difference. */
export async function checkStoredTrials(run: Run, sweep: SweepRecord): Promise<void> {
  const { db, study, settings } = run;
  const { fingerprint } = study;
  const known = fingerprintsOf(db, sweep.studyId);
  const sample = sampleResults(db, sweep, `${rowSource(sweep)} WHERE ${isUnchecked(sweep, fingerprint)}`);
  if (sample.length === 0) return;
  const message = await withRerun(run, async (rerun) =>
    requireAgreement(await rerunSample(study.shape, rerun, sample, CHECK_SECONDS), known, study, rerun),
  );
  if (message) settings.emit({ type: 'notice', message });
  markChecked(db, sweep, fingerprint);
}

export { chooseSweep, findSweep, listSweeps, rowSource, type SweepRecord } from './catalog';
export { type ComputedColumn, withComputed } from './computed-columns';
export { beginWriting, connect, type Database, DEFAULT_DATABASE, openReader, withReader } from './database';
export { explainFault } from './faults';
export {
  type Fingerprint,
  fingerprintHash,
  fingerprintsOf,
  isUnchecked,
  markChecked,
  registerFingerprint,
} from './fingerprints';
export { KeptStore, keptValues } from './kept-store';
export { type Holder, lockHolder, takeLock } from './lock';
export { type MergeReport, mergeInto } from './merge';
export { mergeQueued, waitingIn } from './merge-queued';
export { FORMAT } from './migrations';
export { NO_PRIORS, PriorResults } from './prior-results';
export { cellsOf, namesOf, type Relation, relationOf, scan, select } from './query';
export { explainMistake } from './query-errors';
export { splitList } from './query-fragments';
export { prepareReading } from './query-sql';
export { queuedSweeps, queueSweep, type SweepRequest, sweepNames, unqueueSweep } from './queued';
export { findStudy, listStudies, setShard, storedFile, storedTexts } from './registry';
export { forgetSweep, pruneResults } from './remove';
export { RescuedDatabase } from './rescue';
export { type RunOutcome, type RunRecord, runsOf, startRun, updateRun } from './runs';
export { skippedWhere } from './skipped-where';
export { requireSound } from './soundness';
export { sqlCompiler } from './sql-compiler';
export { resultsAt, type StoredResult, sampleResults } from './stored-results';
export {
  cappedCells,
  type ErrorSummary,
  errorsOf,
  type FailureGroup,
  failuresOf,
  type Totals,
  totalsOf,
  unmetRulesOf,
} from './summary';
export { type Changes, SweepBuilder } from './sweep-builder';
export { reopenFailed, SweepLedger } from './sweep-ledger';
export { refreshViews, refreshViewsOf } from './views';
export { type StoredType, widestTypes } from './widest-types';
export { beginLongWork, requireInPlace, withWriter } from './writer';

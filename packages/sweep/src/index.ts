export { acceptsOf, allowedValues } from './allowed';
export { axisOf } from './axis';
export { type Binding, paramBinder } from './bind-params';
export { type Bounder, bounderOf } from './bounds';
export { CASE, withCases } from './cases';
export { type Chunk, ChunkRunner, checkCanPair, isBatch, keyWords } from './chunk-runner';
export { chunkEnd, chunkSizesOf } from './chunks';
export { digestsOf, haveSameTrials, type TrialRecord } from './digests';
export { Expansion, type PlannedCell } from './expansion';
export { compileExpression, refuseChainedComparison, type SqlCompiler } from './expression';
export { file } from './file-param';
export { Fold, type Standing } from './fold';
export { revisedKey, revisionOf } from './identity';
export { hashOfText, InputFiles, referencedFiles, storedInputs, withoutReferences } from './input-files';
export { exactDefinitions, type LoadedStudy, paramSchemas, shapeOf } from './inspect-study';
export { UnsupportedTrialsError } from './keeping-recorders';
export { type KeptBlock, KeptWriter, keptTrialsLimit, MOST_KEPT_VALUES, unpackColumns } from './kept-trials';
export { fromSqlValue, type Layout, type ParamColumn, type Skipped, toSqlValue } from './layout';
export type { CellState, CellUpdate, Ledger, OpenCell } from './ledger';
export { CRITERIA, type Scale } from './metrics/kind';
export { MeanTally } from './metrics/mean';
export { type Estimate, ONE_SIDED_9999, TWO_SIDED_95 } from './metrics/metric-tally';
export { type RateRecorder, RateTally } from './metrics/rate';
export { kindOf, type MetricDefinition, metricIdentity, type NamedMetric } from './metrics/registry';
export { type SavedTally, Tally } from './metrics/tally';
export {
  inTrial,
  LONGEST_ERROR_MESSAGE,
  MOST_ERROR_MESSAGES,
  type SavedErrors,
  withoutTrial,
} from './metrics/trial-errors';
export {
  ModuleRequest,
  moduleParam,
  modulesOf,
  SCRIPT_PATH,
  type UserModule,
  withUserModules,
} from './module-param';
export { type OptionalColumn, optionalColumns } from './optional-columns';
export type { Progress, WorkerReport } from './progress';
export { parseShard, type Shard, shardCondition, shardHash, shardHolds } from './shard';
export {
  checkGridSize,
  type ExtraPoint,
  gridSize,
  parseSpec,
  type SweepDefinition,
  type SweepSpec,
} from './spec';
export { mapTokens, quoteName, quoteText, tokensOf, withRealDivision } from './sql-text';
export { type UnmetRule, UnmetRules } from './stop-advice';
export {
  keepsValues,
  overrideStop,
  prefixRule,
  reachesCheckpoint,
  resolveStopRule,
  type StopOptions,
  type StoppedBy,
  type StopRule,
  trialCap,
} from './stop-rule';
export {
  type AnySimulator,
  type AnyStudy,
  type ChunkRequest,
  type ChunkSimulator,
  type ChunkSizes,
  type ChunkValues,
  defineStudy,
  type ExactDefinition,
  type ExactValue,
  type ParamsOf,
  type Simulator,
  type Study,
} from './study';
export { exactSignature, metricColumns, resultColumns, type StudyShape, valueColumns } from './study-shape';
export { trialColumns, trialRows } from './trial-rows';
export { canonicalJson, isRecord, type Point, showPoint, showValue, type Value } from './value';

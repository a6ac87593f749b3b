export type { Row, RowSet } from '@csweep/analysis/rows';
export {
  type Estimator,
  type Intervention,
  LinearCausalModel,
  type LinearPredictor,
  type ModelSpec,
  type RobustnessSet,
} from '@csweep/core/anchor/model';
export {
  concentrationBound,
  confoundingLogLikelihood,
  directionDensity,
} from '@csweep/core/confounding/theory';
export { OperationError } from '@csweep/core/errors';
export type { Rng } from '@csweep/core/numeric/rng';
export type { Progress } from '@csweep/sweep/progress';
export type { SweepDefinition } from '@csweep/sweep/spec';
export type { StopOptions } from '@csweep/sweep/stop-rule';
export type { Study } from '@csweep/sweep/study';
export { type BackupOptions, backupDatabase } from './backup';
export { type CompareOptions, compare } from './compare';
export type { Cursor } from './cursor';
export { type ReportOptions, report } from './dashboard/report';
export { type Dashboard, type ServeOptions, serve } from './dashboard/serve';
export { type ExportOptions, exportRows } from './export-rows';
export { type AnchorFit, anchorPath, fitAnchor } from './fit/anchor';
export type { AnchorOptions } from './fit/anchor-options';
export { type ConfoundingFit, type ConfoundingOptions, fitConfounding } from './fit/confounding';
export type { ColumnOptions, Data } from './fit/data';
export {
  fitHiddenIcp,
  fitIcp,
  type HiddenIcpFit,
  type HiddenIcpOptions,
  type IcpFit,
  type IcpOptions,
} from './fit/icp';
export { writeStarter } from './init';
export { type MergeResult, mergeDatabases } from './merge';
export { type Plot, type PlotOptions, plot } from './plot';
export { type CellOptions, openQuery, type QueryOptions, query, streamQuery } from './query';
export { type RemoveOptions, removeSweep } from './remove';
export type { RunEvent, RunOptions, RunResult } from './run/options';
export { type Plan, type PlanOptions, planSweep } from './run/plan';
export { type ReplayOptions, replayCell } from './run/replay';
export { extendSweep, type ResumeOptions, resumeSweep, runSweep } from './run/run-sweep';
export { runWorker, type WorkerOptions } from './run/run-worker';
export { openSql, type SqlOptions, sql } from './sql';
export { type SweepStatus, status } from './status';
export { describeBuiltInStudies, describeStudy, type StudyDescription } from './study/describe';
export * from './study-kit';
export {
  type RefineOptions,
  type RefineResult,
  refineThreshold,
  type ThresholdOptions,
  threshold,
} from './threshold';

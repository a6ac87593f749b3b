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
export { InputError, IntractableError, OperationError } from '@csweep/core/errors';
export type { Rng } from '@csweep/core/numeric/rng';
export { file } from '@csweep/sweep/file-param';
export { defineStudy, type Study } from '@csweep/sweep/study';
export * as z from 'zod';
export { type ExportOptions, exportRows } from './export-rows';
export { type AnchorFit, anchorPath, fitAnchor } from './fit/anchor';
export type { AnchorOptions } from './fit/anchor-options';
export { type ConfoundingFit, type ConfoundingOptions, fitConfounding } from './fit/confounding';
export type { ColumnOptions, Data } from './fit/data';

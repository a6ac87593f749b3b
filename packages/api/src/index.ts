export type { Row, RowSet } from '@csweep/analysis/rows';
export { InputError, IntractableError, OperationError } from '@csweep/core/errors';
export type { Rng } from '@csweep/core/numeric/rng';
export { file } from '@csweep/sweep/file-param';
export { defineStudy, type Study } from '@csweep/sweep/study';
export * as z from 'zod';
export { type ExportOptions, exportRows } from './export-rows';
export type { ColumnOptions, Data } from './fit/data';

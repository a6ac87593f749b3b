export { checkAlong } from './along';
export { type CellSource, inMemory } from './cell-source';
export { likeliestX, parametersLeft, plottable } from './chart/channels';
export { type Chart, chartOf, MOST_POINTS } from './chart/chart';
export type { Spec } from './chart/frame';
export { joinOutlines, joinRows } from './chart/join-sweeps';
export { nearestBounds } from './chart/marks';
export { type ChartOptions, checkLooks, type Looks } from './chart/options';
export { thresholdChart } from './chart/threshold-chart';
export { withRaisedExponents } from './chart/ticks';
export { uncrowded } from './chart/uncrowded';
export { labeller } from './chart/words';
export { type CompareQuestion, compareCells } from './compare';
export { STREAM_COLUMN } from './compare-cells';
export { type DrawnFit, fitChart } from './fit-charts/fit-chart';
export { csv } from './format/csv';
export { FORMATS, type Format, ROW_FORMATS } from './format/formats';
export { json } from './format/json';
export { rounderOf, tidyColumns } from './format/present';
export { printable } from './format/printable';
export {
  axesOf,
  checkName,
  checkNames,
  checkSomeRows,
  describingColumns,
  exactBeside,
  labelsOf,
  type Names,
  noteColumn,
  type Outline,
  parametersOf,
  refinedTest,
} from './outline';
export { TALLY_COLUMN } from './over/pool';
export { checkOver, columnsFor, type Method, methodOf, type OverOptions } from './over/replicates';
export { type PackedRows, packRows, unpackRows } from './packed-rows';
export { pivotColumns, pivoted } from './pivot-query';
export { Refinement } from './refine';
export {
  asArrays,
  type ColumnType,
  identityOf,
  orderedValues,
  type Row,
  type RowList,
  type RowSet,
  sum,
  textOf,
  toRow,
  withEnds,
} from './rows';
export { FAILED_COLUMN, summarise, summariser } from './summariser';
export { meanPointTest, queryInMemory, shownSummaryColumns } from './summary';
export {
  checkThreshold,
  findThresholds,
  type ThresholdQuestion,
  type Thresholds,
  thresholdTable,
} from './threshold';

export { averageOverNoise } from './bounds/averaged';
export { ensembleUnion } from './bounds/ensemble-union';
export { lowerDistance, lowerSeparate } from './bounds/nearest-rival';
export { lowerFano, lowerPower, lowerReceived } from './bounds/power-bounds';
export { secondOrderBound } from './bounds/second-order';
export { mayDeepen, ROUNDING, reportedUpperBound, upperUnion } from './bounds/union';
export { BestSubsetDecoder } from './decoders/best-subset';
export { BestSubsetKDecoder } from './decoders/best-subset-k';
export { type DecoderTrials, type Outcome, outcomeOf, type SupportDecoder } from './decoders/decoder';
export { ensembleErrors } from './decoders/ensemble-distance';
export { halfSpaceEvents } from './decoders/half-spaces/events';
export type { HalfSpaces } from './decoders/half-spaces/half-spaces';
export { LassoHalfSpaces } from './decoders/half-spaces/lasso';
export { OmpHalfSpaces } from './decoders/half-spaces/omp';
export { ThresholdHalfSpaces } from './decoders/half-spaces/threshold';
export { icpTrials } from './decoders/icp';
export { isotropicEvents } from './decoders/isotropic/events';
export type { IsotropicReceiver } from './decoders/isotropic/families';
export { IsotropicLasso } from './decoders/isotropic/lasso';
export { IsotropicOmp } from './decoders/isotropic/omp';
export { IsotropicThreshold } from './decoders/isotropic/threshold';
export { LassoDecoder } from './decoders/lasso';
export { type LiteralDecoder, literalTrials, type Samples } from './decoders/literal-trials';
export { OmpDecoder } from './decoders/omp';
export { hasFullRank, ThresholdDecoder } from './decoders/threshold';
export { receiversOf, separateTrials } from './decoders/trials';
export { atVariance, buildChannel, type Channel, type Model, poolChannel } from './model/channel';
export {
  correlatedDesign,
  type Design,
  gaussianDesign,
  givenDesign,
  orthogonalDesign,
  randomGains,
  rowsOf,
  shiftedDesign,
  simplexDesign,
} from './model/design';
export { Ensemble, type Isotropic } from './model/ensemble';
export type { Environment } from './model/environment';
export { MOST_COLUMNS, MOST_PREDICTORS } from './model/support';
export { EnsembleRivalEvents } from './samplers/ensemble-rival-events';
export {
  cheapestMethod,
  eventsOf,
  importanceMethod,
  largestSampledUnion,
  type Method,
} from './samplers/estimator';
export { sequentialTrials } from './samplers/sequential-trials';
export { type DecoderEvents, UnionSampler } from './samplers/union-sampler';
export { PlainTrials } from './search/plain';
export { MOST_UNRELAXED } from './search/relaxation';
export { DEFAULT_MAX_NODES } from './search/rival-search';
export { swapSearchCost } from './search/swap-search';

export { EstimatingEquations } from './equations';
export { ErrorForm } from './error-form';
export { coefficientIntervals } from './intervals';
export { LinearCausalModel, mappedCovariance } from './model';
export type {
  Estimator,
  Intervention,
  LinearPredictor,
  ModelSpec,
  ProxySpec,
  RobustnessSet,
} from './model-spec';
export {
  ANCHOR_METHODS,
  type AnchorMethod,
  AnchorSolver,
  isCross,
  isTargeted,
  type TargetMoments,
  usesProxies,
} from './solver';

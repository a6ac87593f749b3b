export { DEFAULT_ALPHA, type IcpData } from './data';
export { type IcpOptions, type IcpResult, icp } from './fit';
export { type HiddenIcpOptions, type HiddenIcpResult, hiddenIcp } from './hidden/fit';
export {
  type AppliedTest,
  ICP_TESTS,
  type IcpTest,
  largestTestable,
  type MomentTest,
  needsRows,
} from './invariance/choose';
export { NOISES, type Noise } from './noise';
export { rowCount } from './sample';
export { INTERVENTIONS } from './scm';
export { drawsMoments, scmTrial } from './scm-trial';
export { checkWithSplines, type SplineCheck } from './spline-check';
export { MODEL_REJECTED } from './subsets';

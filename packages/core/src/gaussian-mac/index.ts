export { overSingleSenders, type PairBounds, pairBounds } from './bounds';
export { type Codebooks, drawCodebooks } from './codebooks';
export { JointDecoder } from './joint-decoder';
export { type JointEvents, jointEvents, MOST_LISTED } from './joint-events';
export { jointTrials } from './joint-trials';

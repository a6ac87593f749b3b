export { cholesky, solveLower, solveTransposed, whiten } from './dense/cholesky';
export { SymmetricEigen } from './dense/eigen';
export { GramSums } from './dense/gram';
export { invert } from './dense/invert';
export { rowProducts } from './dense/products';
export { blockOf, standardised, submatrix } from './dense/square';
export {
  checkCovariance,
  checkVector,
  flatten,
  leastEigenvalue,
  type MatrixRows,
  type Vector,
} from './matrix-rows';
export { normalTail, normalTailInverse } from './normal';
export { Rng, seededRng } from './rng';
export { studentTailInverse } from './student';
export type { WeightedTrials } from './weighted-trials';
export { Wishart } from './wishart';

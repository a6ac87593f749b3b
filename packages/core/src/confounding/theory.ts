import { InputError } from '@csweep/base';
import { LuFactors } from '../numeric/dense/lu';
import { dot } from '../numeric/dense/products';
import { checkMatrix, checkVector, flatten, type MatrixRows, type Vector } from '../numeric/matrix-rows';
import { type Concentration, concentration } from './concentration';
import { logLikelihood, squareAndNormalise } from './likelihood';

function checkEigenvalues(eigenvalues: Vector): Float64Array {
  if (eigenvalues?.length > 0 && eigenvalues.every((l) => l > 0 && l < Infinity)) {
    return Float64Array.from(eigenvalues);
  }
  throw new InputError('eigenvalues must be a list of positive numbers.');
}

function checkTheta(name: string, theta: number): void {
  if (!(theta >= 0)) throw new InputError(`${name} is ${theta}, but must be 0 or more.`);
}

function checkDirection(v: Vector, d: number): Vector {
  if (checkVector('direction', v, d).some((entry) => entry !== 0)) return v;
  throw new InputError('direction is all zeros. Give a vector with a length.');
}

/**
 * Lemma 1: for w uniform on the unit sphere, v = Aw/‖Aw‖ has the density 1/(|det A|·‖A⁻¹v‖^d) relative to the
 * uniform probability measure. The length of `direction` plays no part.
 */
export function directionDensity(A: MatrixRows, direction: Vector): number {
  const d = A?.length || 1;
  const factors = new LuFactors(d, flatten(checkMatrix('A', A, d, d)));
  const solved = Float64Array.from(checkDirection(direction, d));
  const squaredLength = dot(solved, 0, solved, 0, d);
  if (!factors.factor()) throw new InputError('A is singular, so v has no density.');
  factors.solve(solved);
  let logDensity = (d / 2) * Math.log(squaredLength / dot(solved, 0, solved, 0, d));
  // The elimination leaves its pivots on the diagonal.
  for (let j = 0; j < d; j++) logDensity -= Math.log(Math.abs(factors.entries[j * d + j]));
  return Math.exp(logDensity);
}

/** L(θ), for θ from 0 to Infinity, of a regression vector given in the eigenbasis of the covariance. */
export function confoundingLogLikelihood(
  { eigenvalues, direction }: { eigenvalues: Vector; direction: Vector },
  theta: number,
): number {
  const values = checkEigenvalues(eigenvalues);
  const weights = Float64Array.from(checkDirection(direction, values.length));
  checkTheta('theta', theta);
  squareAndNormalise(weights);
  return logLikelihood({ eigenvalues: values, weights }, theta);
}

/** Where L(`theta`)/d concentrates for directions drawn under `trueTheta`, and how likely it is to stray. */
export function concentrationBound(options: {
  eigenvalues: Vector;
  trueTheta: number;
  theta: number;
  epsilon: number;
}): Concentration {
  const { trueTheta, theta, epsilon } = options;
  const eigenvalues = checkEigenvalues(options.eigenvalues);
  checkTheta('trueTheta', trueTheta);
  checkTheta('theta', theta);
  if (theta === Infinity) throw new InputError('theta must be finite.');
  if (!(epsilon > 0 && epsilon <= 1)) {
    throw new InputError(`epsilon is ${epsilon}, but the bound holds only above 0 and up to 1.`);
  }
  const drawn = eigenvalues.map((l) => (trueTheta === Infinity ? 1 / l : 1 + trueTheta / l));
  return concentration(eigenvalues, drawn, theta, epsilon);
}

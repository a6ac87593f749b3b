import { sumOf } from '../numeric/sums';

// The paper's Theorem 3, corrected, for L(θ)/d when the direction is drawn under θ′. R_θ = I + θΣ⁻¹.

function mean(values: Float64Array): number {
  return sumOf(values) / values.length;
}

/** κ(Q) = τ(Q²)/τ(Q)². */
function unevenness(values: Float64Array): number {
  return mean(values.map((value) => value * value)) / mean(values) ** 2;
}

export interface Concentration {
  /** Where L(θ)/d concentrates: −½[τ(log R_θ) + log τ(R_θ′R_θ⁻¹) − log τ(R_θ′)]. */
  centre: number;
  /** At least the chance that it lies over ε from there: 8[κ(R_θ′R_θ⁻¹) + κ(R_θ′)]/(dε²), capped at 1. */
  bound: number;
}

/** For 0 < ε ≤ 1. `drawn` holds the eigenvalues of R_θ′, or any multiple of them, so θ′ may be infinite. */
export function concentration(
  eigenvalues: Float64Array,
  drawn: Float64Array,
  theta: number,
  epsilon: number,
): Concentration {
  const assumed = eigenvalues.map((l) => 1 + theta / l);
  const ratio = drawn.map((value, j) => value / assumed[j]);
  return {
    centre: -(mean(assumed.map(Math.log)) + Math.log(mean(ratio) / mean(drawn))) / 2,
    bound: Math.min(1, (8 * (unevenness(ratio) + unevenness(drawn))) / (eigenvalues.length * epsilon ** 2)),
  };
}

/**
 * The bound as the paper's supplement states it, which can be exceeded: it has τ(Q²)·τ(Q)² in place of κ(Q).
 * So the scale matters, and `drawn` must hold the eigenvalues of R_θ′ itself.
 */
export function publishedBound(
  eigenvalues: Float64Array,
  drawn: Float64Array,
  theta: number,
  epsilon: number,
): number {
  const term = (values: Float64Array): number =>
    mean(values.map((value) => value * value)) * mean(values) ** 2;
  const ratio = drawn.map((value, j) => value / (1 + theta / eigenvalues[j]));
  return Math.min(1, (8 * (term(ratio) + term(drawn))) / (eigenvalues.length * epsilon ** 2));
}

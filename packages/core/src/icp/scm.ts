import type { Rng } from '../numeric/rng';

export const INTERVENTIONS = ['shift', 'scale', 'do'] as const;

export interface ScmShape {
  predictors: number;
  /** The chance of each edge that the causal order allows. */
  density: number;
  intervention: (typeof INTERVENTIONS)[number];
  /** The chance that an environment other than the first intervenes on a given predictor. */
  intervened: number;
  strength: number;
}

/** One environment's part of a matrix whose columns, the predictors and then the target, are `stride` apart. */
export interface Block {
  values: Float64Array;
  stride: number;
  start: number;
  length: number;
  /** A column of ones is `constant` in the first `constantLength` entries, and 0 in the others. */
  constant: number;
  constantLength: number;
}

/** A random linear structural causal model. The predictors are in causal order, with the target among them. */
export class RandomScm {
  /** The target's direct causes, as a bit mask. */
  parents = 0;
  /** The columns in causal order. */
  private readonly order: Int32Array;
  /** By the places in `order` of the effect, then the cause. */
  private readonly weights: Float64Array;

  constructor(private readonly shape: ScmShape) {
    this.order = new Int32Array(shape.predictors + 1);
    this.weights = new Float64Array(this.order.length ** 2);
  }

  /** Draws a new graph, with weights of size 0.5 to 1.5 and either sign. */
  draw(rng: Rng): void {
    const { order, weights } = this;
    const { predictors, density } = this.shape;
    const target = rng.integer(order.length);
    this.parents = 0;
    for (let a = 0; a < order.length; a++) {
      order[a] = a === target ? predictors : a - +(a > target);
      for (let b = 0; b < a; b++) {
        const spread = rng.unit() < density ? rng.uniform(-1, 1) : 0;
        weights[a * order.length + b] = spread + Math.sign(spread) / 2;
        if (a === target && spread !== 0) this.parents |= 1 << b;
      }
    }
  }

  /** Turns noise into variables, under newly drawn interventions unless the environment is `observational`. */
  propagate(rng: Rng, block: Block, observational: boolean): void {
    const { order, weights, shape } = this;
    const { values, stride, start, length } = block;
    for (let a = 0; a < order.length; a++) {
      const effect = order[a] * stride + start;
      if (!observational && order[a] !== shape.predictors && rng.unit() < shape.intervened) {
        this.intervene(rng, block, effect);
        if (shape.intervention === 'do') continue;
      }
      for (let b = 0; b < a; b++) {
        const weight = weights[a * order.length + b];
        if (weight === 0) continue;
        const cause = order[b] * stride + start;
        for (let i = 0; i < length; i++) values[(effect + i) | 0] += weight * values[(cause + i) | 0];
      }
    }
  }

  private intervene(rng: Rng, { values, length, constant, constantLength }: Block, at: number): void {
    const { intervention, strength } = this.shape;
    if (intervention === 'scale') {
      for (let i = 0; i < length; i++) values[at + i] *= 1 + strength;
      return;
    }
    const shift = (rng.int32() < 0 ? -strength : strength) * constant;
    for (let i = 0; i < constantLength; i++) values[at + i] += shift;
  }
}

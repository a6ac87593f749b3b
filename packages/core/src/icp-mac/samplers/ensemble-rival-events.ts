import { dot } from '../../numeric/dense/products';
import { qrFactor, stackRows } from '../../numeric/dense/qr';
import { logNormalTail } from '../../numeric/normal';
import type { Rng } from '../../numeric/rng';
import { type AlikeDecodes, alikeDecodes, logChernoff } from '../bounds/ensemble-union';
import { type FlipFamily, flipFamilies } from '../bounds/flip-families';
import { EnsembleSearch } from '../decoders/ensemble-distance';
import type { Model } from '../model/channel';
import { drawFactor, type Ensemble, type Isotropic } from '../model/ensemble';
import { drawBeyond } from './half-space';
import { meanOverNoise, NoiseTilt } from './noise-tilt';
import type { ErrorEvents } from './union-sampler';

/**
 * The events "rival s + u wins in environment e" on an ensemble, with an entry for each `FlipFamily` and kind of decode.
 *
 * Given the design, the rival wins with the chance Q(x) ≤ ½·exp(−x²/2), for x = ‖Au‖/2σ. Weighting the designs by
 * that bound leaves them Gaussian, only narrower along w∘u. A draw from those deserves the share 2·Q(x)·exp(x²/2).
 */
export class EnsembleRivalEvents extends EnsembleSearch implements ErrorEvents {
  readonly logMasses: Float64Array;
  private readonly families: FlipFamily[];
  private readonly decodes: AlikeDecodes[];
  private readonly noise: NoiseTilt;
  /** The predictors from the weakest, and in their own order. */
  private readonly ranked: number[];
  private readonly unsorted: Int32Array;
  /** By predictor. */
  private readonly u: Float64Array;
  private readonly signal: Float64Array;
  /** For each part of the chosen decode: a matrix with its AᵀA. */
  private readonly blocks: Float64Array[];
  private env = 0;
  private edge = 0;

  constructor(
    private readonly model: Model,
    private readonly ensemble: Ensemble,
    private readonly sameSize: boolean,
    maxNodes: number,
  ) {
    super(model, sameSize, maxNodes);
    const { gains } = ensemble;
    const m = gains.length;
    this.families = flipFamilies(gains, model.k, sameSize);
    this.decodes = alikeDecodes(ensemble);
    this.noise = new NoiseTilt(model.noise);
    this.unsorted = Int32Array.from(gains.keys());
    this.ranked = [...gains.keys()].sort((a, b) => Math.abs(gains[a]) - Math.abs(gains[b]));
    this.u = new Float64Array(m);
    this.signal = new Float64Array(m);
    this.blocks = this.decodes[0].parts.map(() => new Float64Array(m * m));
    const logMass = ({ parts, envs }: AlikeDecodes, { rivals, least }: FlipFamily): number =>
      Math.log(envs.length * rivals * meanOverNoise(this.tilt(parts, least))) +
      logChernoff(parts, least, model.noise.most);
    this.logMasses = Float64Array.from(
      this.decodes.flatMap((kind) => this.families.map((family) => logMass(kind, family))),
    );
  }

  propose(rng: Rng, entry: number): number {
    const { families, noise, blocks } = this;
    const family = families[entry % families.length];
    const { parts, envs } = this.decodes[Math.floor(entry / families.length)];
    this.env = rng.choice(envs);
    const gainSquares = this.drawPattern(rng, family);
    const logShare =
      noise.draw(rng, this.tilt(parts, family.least)) +
      logChernoff(parts, gainSquares, noise.variance) -
      logChernoff(parts, family.least, noise.range.most);
    let squared = 0;
    for (const [at, part] of parts.entries())
      squared += this.drawNarrowed(rng, part, gainSquares, blocks[at]);
    this.edge = Math.sqrt(squared / (4 * noise.variance));
    return 2 * Math.exp(logShare + logNormalTail(this.edge) + this.edge ** 2 / 2);
  }

  complete(rng: Rng): number {
    const { triangle, support, signal, normals, u } = this;
    const { m, order } = triangle;
    let winners = 0;
    for (let env = 0; env < this.model.channel.rows.length; env++) {
      this.load(
        rng,
        env === this.env ? qrFactor(stackRows(this.blocks, m), m) : this.ensemble.draw(rng, env),
      );
      if (env === this.env) {
        const squared = triangle.multiply(
          u.map((_, level) => u[order[level]]),
          signal,
        );
        for (let level = 0; level < m; level++) signal[level] *= 1 - 2 * support.bit(order[level]);
        if (squared > triangle.tie) drawBeyond(rng, signal, squared, this.edge, normals, 0);
      }
      winners += this.search.count(normals, 0, Math.sqrt(this.noise.variance), false);
    }
    return winners;
  }

  /** Chernoff's bound is log-concave in σ², so its tangent at the largest σ² bounds it. */
  private tilt(parts: readonly Isotropic[], gainSquares: number): number {
    const { least, most } = this.model.noise;
    let slope = 0;
    for (const { rows, amplitude } of parts)
      slope += rows / 2 / (1 + (4 * most) / (gainSquares * amplitude ** 2));
    return slope * (1 - least / most);
  }

  /** Draws `u` from the family, and the support. Returns ‖w∘u‖². */
  private drawPattern(rng: Rng, { fixed, pool, extra }: FlipFamily): number {
    const { u, support, ranked } = this;
    const others = extra > 0 ? rng.shuffle(ranked.slice(0, pool)).slice(0, extra) : [];
    const flips = rng.shuffle([...fixed.map((rank) => ranked[rank]), ...others]);
    u.fill(0);
    if (this.sameSize) {
      for (const [place, j] of flips.entries()) u[j] = place % 2 === 0 ? 1 : -1;
      support.drawGiven(rng, u, this.unsorted);
    } else {
      support.draw(rng);
      for (const j of flips) u[j] = 1 - 2 * support.bit(j);
    }
    return flips.reduce((sum, j) => sum + this.ensemble.gains[j] ** 2, 0);
  }

  /** Draws a part's design into `block`, shrinks it along w∘u, and returns ‖Au‖². */
  private drawNarrowed(rng: Rng, part: Isotropic, gainSquares: number, block: Float64Array): number {
    const { u, signal } = this;
    const { gains } = this.ensemble;
    const m = gains.length;
    drawFactor(rng, part, gains, block.fill(0));
    signal.fill(0);
    for (let j = 0; j < m; j++)
      if (u[j] !== 0) for (let i = 0; i <= j; i++) signal[i] += u[j] * block[j * m + i];
    const kept = 1 / Math.sqrt(1 + (gainSquares * part.amplitude ** 2) / (4 * this.noise.variance));
    for (let j = 0; j < m; j++) {
      const share = ((kept - 1) * gains[j] ** 2 * u[j]) / gainSquares;
      if (share !== 0) for (let i = 0; i < m; i++) block[j * m + i] += share * signal[i];
    }
    return kept * kept * dot(signal, 0, signal, 0, m);
  }
}

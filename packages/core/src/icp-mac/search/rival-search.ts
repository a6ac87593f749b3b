import { MOST_PREDICTORS, type Support } from '../model/support';
import type { Triangle } from '../model/triangle';
import { marginOf, winsNarrowly } from './near-ties';
import { NOISE, PENALTIES, RADII } from './noise-scratch';
import { searchTooLong, stepsAllowed } from './over-budget';
import { nextOpen, PruningTest } from './pruning';
import { canRelax, relax, relaxationCost } from './relaxation';
import { SwapSearch, swapSearchCost } from './swap-search';

export const DEFAULT_MAX_NODES = 3e7;

/** What `explore` returns when the answer depends on the noise's exact value. */
export const UNSURE = -1;

// See noise-scratch.ts for why this is a namespace.
namespace kernel {
  const ARRAYS = {
    noise: NOISE,
    radii: RADII,
    penalties: PENALTIES,
    /** The flips still to try, as 64·depth + level, and their costs. */
    pending: new Int32Array(MOST_PREDICTORS ** 2),
    pendingCosts: new Float64Array(MOST_PREDICTORS ** 2),
    /** By depth: the level flipped, and its dᵢ. */
    flips: new Int32Array(MOST_PREDICTORS),
    signs: new Float64Array(MOST_PREDICTORS),
    /** At 64·depth + level: how far the flips before that depth move that row. Depth 0 stays 0. */
    pulls: new Float64Array(MOST_PREDICTORS * (MOST_PREDICTORS + 1)),
    /** By level, for `sameSize`: the members of s before it. */
    members: new Int32Array(MOST_PREDICTORS + 1),
    /** By the support's bit, and by level: dᵢ. */
    directions: Float64Array.of(1, -1),
    ways: new Float64Array(MOST_PREDICTORS),
  };

  /**
   * Finds the supports s + u that a minimum-distance decoder prefers to the true one, s: those whose cost
   * ‖z − Ru‖² is below the radius ‖z‖² of the noise z. Each uᵢ is 0 or dᵢ = 1 − 2sᵢ, which is called flipping level i.
   *
   * Each level in turn, from the first, is tried as the highest one flipped. By then the problem of the levels
   * before it is solved, with some least cost b². Flips that move those rows by a length w leave them a cost of at
   * least (b − w)², and that floor prunes the search.
   */
  export class RivalSearch {
    private readonly pruning: PruningTest;
    private revision = 0;
    /** The steps after which a search starts again in a way that suits long ones. */
    private readonly patience: number;
    private readonly swaps: SwapSearch | undefined;

    /** With `sameSize`, only supports as large as s compete. */
    constructor(
      readonly triangle: Triangle,
      private readonly support: Support,
      private readonly sameSize: boolean,
      private readonly maxNodes: number,
    ) {
      this.pruning = new PruningTest(triangle.m);
      const { m, k = 0 } = support;
      const handOver = sameSize ? swapSearchCost(m, k) : Infinity;
      this.patience = Math.floor(Math.min(handOver < maxNodes ? handOver : relaxationCost(m), maxNodes));
      this.swaps = handOver < maxNodes ? new SwapSearch(triangle, support, k) : undefined;
    }

    /** Whether the decoder errs when `NOISE` is `sigma` times the m standard normals from `at` on. */
    errs(normals: Float64Array, at: number, sigma: number): boolean {
      return this.count(normals, at, sigma, true) > 0;
    }

    /** How many rivals beat s; with `firstOnly`, at most 1. */
    count(normals: Float64Array, at: number, sigma: number, firstOnly: boolean): number {
      const { noise } = ARRAYS;
      const { triangle, pruning } = this;
      if (this.revision !== triangle.revision) pruning.load(triangle, this.sameSize);
      this.revision = triangle.revision;
      const m = triangle.m | 0;
      for (let level = 0; level < m; level++) noise[level] = sigma * normals[(at + level) | 0];
      const open = pruning.scan(0, 0);
      return open === 0 ? 0 : this.explore(open, 0, firstOnly);
    }

    /**
     * Counts the winners, depth first, below the open levels. A `blur` above 0, which needs `firstOnly`, says that
     * the noise is only known to lie within that distance of `NOISE`. `lastSteps` limits a search that has restarted.
     *
     * Each step walks down from the latest flip without flipping again, and notes the flips that it could have made.
     */
    explore(openLevels: number, blur: number, firstOnly: boolean, lastSteps?: number): number {
      const { noise, radii, penalties, pending, pendingCosts, flips, signs, pulls, members, directions } =
        ARRAYS;
      const { sameSize } = this;
      const patience = lastSteps ?? this.patience;
      const { upper, spill, order, tie } = this.triangle;
      const m = this.triangle.m | 0;
      const low = this.support.words[0];
      const high = this.support.words[1];
      if (sameSize) for (let i = 0; i < m; i++) members[i + 1] = members[i] + this.support.bit(order[i]);
      let nodes = 0;
      let winners = 0;
      let saving = 0;
      let mayPeek = firstOnly && !sameSize;
      let open = openLevels | 0;
      for (let top = nextOpen(open, 0); top < m; top = nextOpen(open, top + 1)) {
        if (nodes > 8 * m && mayPeek) {
          if (this.singleFlipWins(open, top, blur)) return 1;
          mayPeek = false;
        }
        const radius = radii[top + 1];
        const margin = marginOf(radius, tie, blur);
        const limit = radius + margin;
        const first = noise[top] - upper[top * m + top];
        let least = radius - saving;
        let waiting = 0;
        let depth = 0;
        let level = top;
        let cost = first * first + penalties[top];
        for (;;) {
          const from = level;
          const column = Math.imul(from, m);
          const sign = directions[((order[from] < 32 ? low : high) >> order[from]) & 1];
          flips[depth] = from;
          signs[depth] = sign;
          let growth = sign;
          let moved = spill[(column + from) | 0];
          for (let i = 0; i < depth; i++) {
            growth += signs[i];
            moved += spill[(Math.imul(flips[i], m) + from) | 0];
          }
          // The floor's tangent at this level bounds it at the levels before too. A low one is not worth its cost.
          let trust = 0;
          let room = limit;
          if (4 * moved * moved < radii[from] - saving && !sameSize) {
            const root = Math.sqrt(radii[from] - saving);
            trust = 1 - moved / root;
            room += trust * (saving + root * moved);
          }
          const row = depth << 6;
          const before = waiting;
          while (level > 0 && cost + trust * radii[level] < room) {
            if (sameSize && (growth > members[level] || -growth > level - members[level])) break;
            level--;
            const pull = pulls[row | level] + sign * upper[(column + level) | 0];
            const j = order[level];
            const left = noise[level] - directions[((j < 32 ? low : high) >> j) & 1] * pull;
            const miss = left - upper[(Math.imul(level, m) + level) | 0];
            const flipped = cost + miss * miss;
            if (flipped < limit && flipped + penalties[level] < limit) {
              pending[waiting] = (row + 64) | level;
              pendingCosts[waiting] = flipped + penalties[level];
              waiting = (waiting + 1) | 0;
            }
            cost += left * left;
          }
          nodes += from - level;
          if (nodes > patience) {
            if (lastSteps || patience === this.maxNodes)
              throw searchTooLong(this.triangle, this.support, sameSize, this.maxNodes);
            return blur > 0 ? UNSURE : this.restart(firstOnly);
          }
          if (level === 0 && cost < limit && !(sameSize && growth !== 0)) {
            if (blur > 0 && cost >= radius - margin) return UNSURE;
            if (cost < radius - margin || winsNarrowly(this.triangle, this.support, flips, depth + 1)) {
              if (firstOnly) return 1;
              winners++;
              if (cost < least) least = cost;
            }
          }
          if (waiting === 0) break;
          if (waiting > before) {
            for (let i = pending[before] & 63; i >= 0; i--)
              pulls[(row + 64) | i] = pulls[row | i] + sign * upper[(column + i) | 0];
          }
          depth = pending[--waiting] >> 6;
          level = pending[waiting] & 63;
          cost = pendingCosts[waiting];
        }
        if (least < radius - saving && !sameSize) {
          saving = radius - least;
          open = this.pruning.scan(top + 1, saving);
        }
      }
      return winners;
    }

    private restart(firstOnly: boolean): number {
      if (this.swaps) return this.swaps.count(firstOnly);
      if (canRelax(this.triangle)) relax(this.triangle, this.support, this.sameSize);
      const steps = stepsAllowed(this.triangle, this.support, this.sameSize, this.maxNodes);
      try {
        return this.explore(this.pruning.scan(0, 0), 0, firstOnly, steps);
      } finally {
        PENALTIES.fill(0);
      }
    }

    /** A cheap look at the levels still to come, which often ends a search that is turning out long. */
    private singleFlipWins(open: number, from: number, blur: number): boolean {
      const { noise, radii, penalties, directions, ways } = ARRAYS;
      const { m, upper, order, tie } = this.triangle;
      for (let level = 0; level < m; level++) ways[level] = directions[this.support.bit(order[level])];
      for (let top = nextOpen(open, from); top < m; top = nextOpen(open, top + 1)) {
        const own = ways[top];
        let cost = penalties[top];
        for (let level = 0; level <= top; level++) {
          const left = noise[level] - own * ways[level] * upper[top * m + level];
          cost += left * left;
        }
        if (cost < radii[top + 1] - marginOf(radii[top + 1], tie, blur)) return true;
      }
      return false;
    }
  }
}

export const RivalSearch = kernel.RivalSearch;
export type RivalSearch = kernel.RivalSearch;

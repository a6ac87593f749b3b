// The arithmetic of a logistic regression, on a few hundred rows at a time. All fits share one space for them, so
// each uses what it loads before it returns.

export const TILE_ROWS = 500;
/** No search over sets of this size could end. */
const MOST_COLUMNS = 129;
/** Fitted probabilities stay clear of 0 and 1 when the classes separate. */
const LARGEST_LOGIT = 30;

interface Tile {
  /** Column after column, `TILE_ROWS` apart. */
  columns: Float64Array;
  /** By row: the outcome on the way into `predict`, and its residual on the way out. */
  residuals: Float64Array;
  chances: Float64Array;
  /** Sets `chances` and `residuals`, and adds Xᵀr to `gradient`. `beta` ends in two zeros past its `size`. */
  predict(rows: number, size: number, beta: Float64Array, gradient: Float64Array): void;
  /** Adds the lower triangle of Xᵀ·diag(p(1 − p))·X to the `size` × `size` matrix `information`. */
  inform(rows: number, size: number, information: Float64Array): void;
}

/** Called once, so V8 compiles the arrays in as constants, which halves the cost of reading them. */
function makeTile(): Tile {
  const [height, limit] = [TILE_ROWS, LARGEST_LOGIT];
  const columns = new Float64Array(MOST_COLUMNS * height);
  const firsts = columns.subarray(0, -2 * height);
  const seconds = columns.subarray(height, -height);
  const thirds = columns.subarray(2 * height);
  const logits = new Float64Array(height);
  const residuals = new Float64Array(height);
  const chances = new Float64Array(height);
  const weights = new Float64Array(height);
  const nine = new Float64Array(9);
  /** exp(−x) from x = −`limit`, in steps of 1/64. */
  const odds = new Float64Array(128 * limit + 1).map((_, step) => Math.exp(limit - step / 64));

  function addLogits(at: number, rows: number, p: number, q: number, r: number): void {
    for (let i = 0, j = at | 0; i < rows; i++, j = (j + 1) | 0)
      logits[i] += p * firsts[j] + q * seconds[j] + r * thirds[j];
  }

  /** The table and a short series give exp to full precision, in a third of the time of `Math.exp`. */
  function respond(rows: number): void {
    for (let i = 0; i < rows; i++) {
      const logit = Math.abs(logits[i]) < limit ? logits[i] : logits[i] > 0 ? limit : -limit;
      const step = (64 * (logit + limit) + 0.5) | 0;
      const d = step * 0.015625 - limit - logit;
      const square = d * d;
      const series = 1 + d + square * (0.5 + d * (1 / 6) + square * (1 / 24 + d * (1 / 120)));
      const chance = 1 / (1 + odds[step] * series);
      chances[i] = chance;
      residuals[i] -= chance;
    }
  }

  function addGradient(column: number, rows: number, gradient: Float64Array): void {
    let p = 0;
    let q = 0;
    let r = 0;
    for (let i = 0, j = (column * height) | 0; i < rows; i++, j = (j + 1) | 0) {
      const residual = residuals[i];
      p += residual * firsts[j];
      q += residual * seconds[j];
      r += residual * thirds[j];
    }
    gradient[column] += p;
    gradient[column + 1] += q;
    gradient[column + 2] += r;
  }

  function predict(rows: number, size: number, beta: Float64Array, gradient: Float64Array): void {
    logits.fill(0);
    for (let a = 0; a < size; a += 3) addLogits(a * height, rows, beta[a], beta[a + 1], beta[a + 2]);
    respond(rows);
    for (let a = 0; a < size; a += 3) addGradient(a, rows, gradient);
  }

  /** The weighted products of three columns from `a` with three from `b`. */
  function multiply(a: number, b: number, rows: number): void {
    let s00 = 0;
    let s01 = 0;
    let s02 = 0;
    let s10 = 0;
    let s11 = 0;
    let s12 = 0;
    let s20 = 0;
    let s21 = 0;
    let s22 = 0;
    for (
      let row = 0, i = (a * height) | 0, j = (b * height) | 0;
      row < rows;
      row++, i = (i + 1) | 0, j = (j + 1) | 0
    ) {
      const y0 = weights[row] * firsts[j];
      const y1 = weights[row] * seconds[j];
      const y2 = weights[row] * thirds[j];
      // Both tests always pass. They keep V8 from running out of registers.
      if (rows > 0) {
        s00 += firsts[i] * y0;
        s01 += firsts[i] * y1;
        s02 += firsts[i] * y2;
      }
      if (rows > -1) {
        s10 += seconds[i] * y0;
        s11 += seconds[i] * y1;
        s12 += seconds[i] * y2;
      }
      s20 += thirds[i] * y0;
      s21 += thirds[i] * y1;
      s22 += thirds[i] * y2;
    }
    nine[0] = s00;
    nine[1] = s01;
    nine[2] = s02;
    nine[3] = s10;
    nine[4] = s11;
    nine[5] = s12;
    nine[6] = s20;
    nine[7] = s21;
    nine[8] = s22;
  }

  function inform(rows: number, size: number, information: Float64Array): void {
    for (let i = 0; i < rows; i++) weights[i] = chances[i] * (1 - chances[i]);
    for (let a = 0; a < size; a += 3) {
      for (let b = 0; b <= a; b += 3) {
        multiply(a, b, rows);
        for (let i = a; i < Math.min(size, a + 3); i++) {
          for (let j = b; j <= Math.min(i, b + 2); j++)
            information[i * size + j] += nine[3 * (i - a) + j - b];
        }
      }
    }
  }

  return { columns, residuals, chances, predict, inform };
}

export const tile = /* @__PURE__ */ makeTile();

/** Columns per panel. */
const PANEL = 3;

/** Sums the products of every pair of columns, over batches of rows. */
export class GramSums {
  /** The columns in threes, and each three row by row, so that products read memory in order. */
  private readonly panels: Float64Array;
  /** The width, rounded up to whole panels. */
  private readonly order: number;
  /** Only the lower triangle is complete. */
  private readonly products: Float64Array;

  constructor(width: number, batchRows: number) {
    this.order = PANEL * Math.ceil(width / PANEL);
    this.panels = new Float64Array(this.order * batchRows);
    this.products = new Float64Array(this.order ** 2);
  }

  /** Makes `values` less `origin` a column of the batch, and returns its sum. */
  setColumn(column: number, values: Float64Array, origin: number): number {
    const { panels } = this;
    let at = (column - (column % PANEL)) * values.length + (column % PANEL);
    let sum = 0;
    for (let row = 0; row < values.length; row++, at += PANEL) {
      const value = values[row] - origin;
      panels[at] = value;
      sum += value;
    }
    return sum;
  }

  /** Takes in the batch, whose columns have all been set with `rows` values. */
  addBatch(rows: number): void {
    for (let i = 0; i < this.order; i += PANEL) {
      for (let j = 0; j <= i; j += PANEL) this.addPanels(i, j, rows);
    }
  }

  product(i: number, j: number): number {
    return this.products[Math.max(i, j) * this.order + Math.min(i, j)];
  }

  private addPanels(i: number, j: number, rows: number): void {
    const { panels, products, order } = this;
    let s00 = 0;
    let s01 = 0;
    let s02 = 0;
    let s10 = 0;
    let s11 = 0;
    let s12 = 0;
    let s20 = 0;
    let s21 = 0;
    let s22 = 0;
    for (let a = i * rows, b = j * rows, end = a + 3 * rows; a < end; a = (a + 3) | 0, b = (b + 3) | 0) {
      const y0 = panels[b];
      const y1 = panels[(b + 1) | 0];
      const y2 = panels[(b + 2) | 0];
      // Both tests always pass. Without them V8 forms all nine products before any sum, and runs out of registers.
      if (order > 0) {
        const x0 = panels[a];
        s00 += x0 * y0;
        s01 += x0 * y1;
        s02 += x0 * y2;
      }
      if (order > 1) {
        const x1 = panels[(a + 1) | 0];
        s10 += x1 * y0;
        s11 += x1 * y1;
        s12 += x1 * y2;
      }
      const x2 = panels[(a + 2) | 0];
      s20 += x2 * y0;
      s21 += x2 * y1;
      s22 += x2 * y2;
    }
    const corner = i * order + j;
    products[corner] += s00;
    products[corner + 1] += s01;
    products[corner + 2] += s02;
    products[corner + order] += s10;
    products[corner + order + 1] += s11;
    products[corner + order + 2] += s12;
    products[corner + 2 * order] += s20;
    products[corner + 2 * order + 1] += s21;
    products[corner + 2 * order + 2] += s22;
  }
}

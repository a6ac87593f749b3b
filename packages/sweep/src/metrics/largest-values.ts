/** Enough to fit the shape of a tail, and few enough to save with every chunk. */
export const TAIL_LENGTH = 64;

/** A sample's largest values. Which ones they are does not depend on the order of adding. */
export class LargestValues {
  /** Descending. */
  values: number[] = [];

  add(value: number): void {
    const { values } = this;
    if (values.length === TAIL_LENGTH && value <= values[TAIL_LENGTH - 1]) return;
    let at = Math.min(values.length, TAIL_LENGTH - 1);
    for (; at > 0 && values[at - 1] < value; at--) values[at] = values[at - 1];
    values[at] = value;
  }

  absorb(other: LargestValues): void {
    for (const value of other.values) this.add(value);
  }
}

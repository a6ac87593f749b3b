/** A set of row ids in one bit each; a Set of ten million would take hundreds of megabytes. */
export class IdSet {
  size = 0;
  private bits = new Uint8Array(1024);

  has(id: number): boolean {
    return (this.bits[id >>> 3] & (1 << (id & 7))) !== 0;
  }

  /** Returns whether the id is new. */
  add(id: number): boolean {
    if (this.has(id)) return false;
    if (id >>> 3 >= this.bits.length) {
      const larger = new Uint8Array(2 * (id >>> 3));
      larger.set(this.bits);
      this.bits = larger;
    }
    this.bits[id >>> 3] |= 1 << (id & 7);
    this.size++;
    return true;
  }
}

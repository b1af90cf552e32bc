const MOST = 128;

/** A set of texts, each known by its last eight bytes. */
export class Endings {
  private readonly ends: StaticArray<u64> = new StaticArray<u64>(MOST);
  /** Which bits of those bytes each text fills. */
  private readonly masks: StaticArray<u64> = new StaticArray<u64>(MOST);
  private count: i32 = 0;

  /** False when there is no room for more. */
  add(text: usize, length: i32): bool {
    if (this.count === MOST) return false;
    const mask = u64.MAX_VALUE << (8 * max(0, 8 - length));
    this.masks[this.count] = mask;
    this.ends[this.count++] = load<u64>(text + length - 8) & mask;
    return true;
  }

  has(lastEight: u64): bool {
    for (let text = 0; text < this.count; text++) if ((lastEight & this.masks[text]) === this.ends[text]) return true;
    return false;
  }
}

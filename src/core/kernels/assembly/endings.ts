const MOST = 128;

/** A set of texts, each known by its last eight bytes. */
export class Endings {
  private readonly ends: StaticArray<u64> = new StaticArray<u64>(MOST);
  /** Which bits of those bytes each text fills. */
  private readonly masks: StaticArray<u64> = new StaticArray<u64>(MOST);
  /** The texts with the same last byte are chained, from the newest. They count from 1, so that 0 ends a chain. */
  private readonly newest: StaticArray<u8> = new StaticArray<u8>(256);
  private readonly older: StaticArray<u8> = new StaticArray<u8>(MOST);
  private count: u8 = 0;

  /** Bytes that differ only in `ignoredBits` are the same. */
  constructor(private readonly ignoredBits: u64) {}

  /** False when there is no room for more. */
  add(text: usize, length: i32): bool {
    if (i32(this.count) + 1 === MOST) return false;
    const lastEight = load<u64>(text + length - 8) | this.ignoredBits;
    const added = ++this.count;
    this.masks[added] = u64.MAX_VALUE << (8 * max(0, 8 - length));
    this.ends[added] = lastEight & this.masks[added];
    this.older[added] = this.newest[i32(lastEight >> 56)];
    this.newest[i32(lastEight >> 56)] = added;
    return true;
  }

  has(written: u64): bool {
    const lastEight = written | this.ignoredBits;
    for (let text = this.newest[i32(lastEight >> 56)]; text !== 0; text = this.older[text])
      if ((lastEight & this.masks[text]) === this.ends[text]) return true;
    return false;
  }
}

/** Non-zero at the low 16 bits of each token that is sought, which spares a map nearly every question. */
export type Sieve = Uint8Array;

export function sieveFor(sought: Iterable<number | undefined>): Sieve {
  const sieve = new Uint8Array(1 << 16);
  for (const token of sought) sieve[(token ?? 0) & 0xffff] = 1;
  return sieve;
}

/**
 * The first position from `from` on whose token may be sought, or else `to`. Every long run through tokens is made
 * here, so that one small function is compiled early and tight.
 */
export function nextPassing(tokens: Int32Array, sieve: Sieve, from: number, to: number): number {
  let position = from;
  // Four at a time, with one branch for all: this loop meets every token of every document on every search.
  for (; position + 3 < to; position += 4) {
    const first =
      (sieve[(tokens[position] as number) & 0xffff] as number) |
      (sieve[(tokens[position + 1] as number) & 0xffff] as number);
    const second =
      (sieve[(tokens[position + 2] as number) & 0xffff] as number) |
      (sieve[(tokens[position + 3] as number) & 0xffff] as number);
    if ((first | second) !== 0) break;
  }
  while (position < to && sieve[(tokens[position] as number) & 0xffff] === 0) position++;
  return position;
}

/** Abbreviations that a document spells out itself, as in "service level expectation (SLE)". */

const [OPEN, CLOSE, A, Z] = [40, 41, 65, 90];
const LONGEST = 6;
const LOOK_BACK = 120;
const decoder = new TextDecoder();

/** Each as a synonym group: the short form, then the long. */
export function abbreviationsIn(bytes: Uint8Array): string[][] {
  const groups: string[][] = [];
  for (let open = bytes.indexOf(OPEN); open >= 0; open = bytes.indexOf(OPEN, open + 1)) {
    let close = open + 1;
    while (close - open <= LONGEST && (bytes[close] ?? 0) >= A && (bytes[close] ?? 0) <= Z) close++;
    if (close - open < 3 || bytes[close] !== CLOSE) continue;
    const short = decoder.decode(bytes.subarray(open + 1, close)).toLowerCase();
    const before = decoder.decode(bytes.subarray(Math.max(0, open - LOOK_BACK), open)).toLowerCase();
    const long = (before.match(/[a-z]+/g) ?? []).slice(-short.length);
    if (long.map((word) => word[0]).join("") === short) groups.push([short, long.join(" ")]);
  }
  return groups;
}

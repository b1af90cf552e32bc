import { tokensIn } from "../../../text/tokens";

interface Node<Named> {
  readonly next: Map<number, Node<Named>>;
  readonly named: Named[];
}

/** Finds which of many names some tokens spell, in a time that does not grow with the names. */
export function nameFinder<Named>(names: Iterable<readonly [string, Named]>): (tokens: Int32Array) => Named[] {
  const root: Node<Named> = { next: new Map(), named: [] };
  const sieve = new Uint8Array(1 << 16);
  for (const [name, named] of names) {
    let node = root;
    for (const token of tokensIn(name)) {
      if (!node.next.has(token)) node.next.set(token, { next: new Map(), named: [] });
      node = node.next.get(token) as Node<Named>;
    }
    node.named.push(named);
  }
  for (const token of root.next.keys()) sieve[token & 0xffff] = 1;
  return (tokens) => {
    const found: Named[] = [];
    for (let start = 0; start < tokens.length; start++) {
      if (sieve[(tokens[start] as number) & 0xffff] === 0) continue;
      let at = start;
      for (let node = root.next.get(tokens[at] as number); node; node = node.next.get(tokens[++at] as number))
        for (const named of node.named) found.push(named);
    }
    return found;
  };
}

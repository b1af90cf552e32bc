import { nextPassing, sieveFor, tokensIn } from "../../document/text/tokens";

interface Node<Named> {
  readonly next: Map<number, Node<Named>>;
  readonly named: Named[];
}

/** Finds which of many names some tokens spell, in a time that does not grow with the names. */
export function nameFinder<Named>(names: Iterable<readonly [string, Named]>): (tokens: Int32Array) => Named[] {
  const root: Node<Named> = { next: new Map(), named: [] };
  for (const [name, named] of names) {
    let node = root;
    for (const token of tokensIn(name)) {
      if (!node.next.has(token)) node.next.set(token, { next: new Map(), named: [] });
      node = node.next.get(token) as Node<Named>;
    }
    node.named.push(named);
  }
  const sieve = sieveFor(root.next.keys());
  return (tokens) => {
    const found: Named[] = [];
    const { length } = tokens;
    for (let start = 0; (start = nextPassing(tokens, sieve, start, length)) < length; start++) {
      let at = start;
      for (let node = root.next.get(tokens[at] as number); node; node = node.next.get(tokens[++at] as number))
        for (const named of node.named) found.push(named);
    }
    return found;
  };
}

import { memo } from "../base/memo";
import type { Outline } from "../document/outline";
import { tokenize } from "../document/text/token-index";
import { nextPassing, sieveFor } from "../document/text/tokens";
import type { Document } from "../extract/document";
import { withoutRecordNumber } from "../language/ids";
import { STOP_TOKENS } from "../language/lexicon";

/** How alike whole texts are: the cosine of their words, each weighed by how rare it is among some documents. */

/** The distinct tokens of a text, and what each counts for its repeats. */
export interface Profile {
  readonly tokens: Int32Array;
  readonly weights: Float32Array;
}

const TITLE_USES = 4;

export function profileOf(title: string, text: Int32Array): Profile {
  const named = tokenize(title);
  const uses = new Int32Array(text.length + TITLE_USES * named.length);
  uses.set(text);
  for (let use = 0; use < TITLE_USES; use++) uses.set(named, text.length + use * named.length);
  uses.sort();
  const [tokens, weights]: [number[], number[]] = [[], []];
  for (let from = 0, to = 0; from < uses.length; from = to) {
    const token = uses[from] as number;
    while (uses[to] === token) to++;
    if (STOP_TOKENS.has(token)) continue;
    tokens.push(token);
    weights.push(1 + Math.log(to - from));
  }
  return { tokens: new Int32Array(tokens), weights: new Float32Array(weights) };
}

const profilesOf = memo((outline: Outline) =>
  profileOf(withoutRecordNumber(outline.firstHeading?.text ?? ""), outline.index.tokens),
);

export const profileOfDocument = ({ outline }: Pick<Document, "outline">): Profile => profilesOf(outline);

export class Likeness {
  /** For each token, how many of the documents have it. */
  private readonly counts = new Map<number, number>();
  /** For each such count, the square of its rarity. */
  private readonly worths: readonly number[];

  constructor(documents: readonly Document[]) {
    for (const document of documents)
      for (const token of profileOfDocument(document).tokens) this.counts.set(token, (this.counts.get(token) ?? 0) + 1);
    this.worths = Array.from(
      { length: documents.length + 1 },
      (_, count) => Math.log((documents.length + 2) / (count + 1)) ** 2,
    );
  }

  private worthOf(token: number): number {
    return this.worths[this.counts.get(token) ?? 0] as number;
  }

  /** Gives, for any other text, a number from 0 to 1. */
  to(profile: Profile): (other: Profile) => number {
    const own = new Map(Array.from(profile.tokens, (token, at) => [token, profile.weights[at] as number]));
    const [sieve, length] = [sieveFor(own.keys()), this.lengthOf(profile)];
    return (other) => {
      const { tokens, weights } = other;
      let product = 0;
      for (let at = 0; (at = nextPassing(tokens, sieve, at, tokens.length)) < tokens.length; at++) {
        const token = tokens[at] as number;
        product += (own.get(token) ?? 0) * (weights[at] as number) * this.worthOf(token);
      }
      return product && product / length / this.lengthOf(other);
    };
  }

  private readonly lengthOf = memo(({ tokens, weights }: Profile): number =>
    Math.sqrt(weights.reduce((total, weight, at) => total + weight ** 2 * this.worthOf(tokens[at] as number), 0)),
  );
}

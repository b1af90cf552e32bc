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
/** Documents are counted by the low bits of a token. The few words that share them only seem a little commoner. */
const LOW_BITS = 0x3ffff;

export function profileOf(title: string, text: Int32Array): Profile {
  const uses = new Map<number, number>();
  for (const token of text) uses.set(token, (uses.get(token) ?? 0) + 1);
  for (const token of tokenize(title)) uses.set(token, (uses.get(token) ?? 0) + TITLE_USES);
  for (const token of STOP_TOKENS) uses.delete(token);
  return {
    tokens: Int32Array.from(uses.keys()),
    weights: Float32Array.from(uses.values(), (count) => 1 + Math.log(count)),
  };
}

const profilesOf = memo((outline: Outline) =>
  profileOf(withoutRecordNumber(outline.firstHeading?.title ?? ""), outline.index.tokens),
);

export const profileOfDocument = ({ outline }: Pick<Document, "outline">): Profile => profilesOf(outline);

export class Likeness {
  /** For each token, the square of its rarity. */
  private readonly worths = new Float32Array(LOW_BITS + 1);

  constructor(documents: readonly Document[]) {
    const counts = new Int32Array(LOW_BITS + 1);
    for (const document of documents)
      for (const token of profileOfDocument(document).tokens)
        counts[token & LOW_BITS] = (counts[token & LOW_BITS] as number) + 1;
    const worthOf = Array.from(
      { length: documents.length + 1 },
      (_, count) => Math.log((documents.length + 2) / (count + 1)) ** 2,
    );
    counts.forEach((count, slot) => (this.worths[slot] = worthOf[count] ?? 0));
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
        product += (own.get(token) ?? 0) * (weights[at] as number) * (this.worths[token & LOW_BITS] as number);
      }
      return product && product / length / this.lengthOf(other);
    };
  }

  private readonly lengthOf = memo(({ tokens, weights }: Profile): number =>
    Math.sqrt(
      weights.reduce(
        (total, weight, at) => total + weight ** 2 * (this.worths[(tokens[at] as number) & LOW_BITS] as number),
        0,
      ),
    ),
  );
}

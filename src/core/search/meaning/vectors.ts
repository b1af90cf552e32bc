import { sum } from "../../base/collections";
import { LIMITS } from "../../base/limits";
import { clip, head, oneLine } from "../../base/strings";
import { maskSecrets } from "../../document/text/secrets";

/** How alike texts are in meaning. The core names the texts, and the shell brings a vector for each. */

/** Each has length 1, or no numbers at all where the model would not take its text. */
export type Vectors = ReadonlyMap<string, Float32Array>;

/**
 * For each text, by how many standard deviations it is more like the asked one than the others are. Models differ
 * in scale, so a similarity itself says nothing. Undefined when nothing is known of the asked text.
 */
export type Compare = (asked: string, texts: readonly string[]) => readonly number[] | undefined;

/** Documents are masked already, but a title may come from a file's name. */
const asSent = (text: string): string =>
  clip(oneLine(maskSecrets(head(text, 2 * LIMITS.embeddedChars))), LIMITS.embeddedChars);

/** Does some work with no vectors, to learn which texts it compares. */
export function textsComparedBy(work: (compare: Compare) => unknown): string[] {
  const wanted = new Set<string>();
  work((asked, texts) => {
    if (texts.length > 0) for (const text of [asked, ...texts]) wanted.add(asSent(text));
    return undefined;
  });
  wanted.delete("");
  return [...wanted];
}

function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += (a[index] as number) * (b[index] as number);
  return total;
}

/** Differences below this are rounding. */
const LEAST_SPREAD = 1e-6;

function standardised(values: readonly (number | undefined)[]): number[] {
  const known = values.filter((value) => value !== undefined);
  const mean = sum(known) / known.length;
  const spread = Math.sqrt(sum(known.map((value) => (value - mean) ** 2)) / known.length);
  return values.map((value) => (value !== undefined && spread > LEAST_SPREAD ? (value - mean) / spread : 0));
}

export const comparing =
  (vectors: Vectors): Compare =>
  (asked, texts) => {
    const [own, ...others] = [asked, ...texts].map((text) => vectors.get(asSent(text)));
    return own?.length ? standardised(others.map((other) => (other?.length ? dot(own, other) : undefined))) : undefined;
  };

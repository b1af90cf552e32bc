import { createHash } from "node:crypto";
import { LIMITS } from "../../core/base/limits";
import { head } from "../../core/base/strings";
import { type Compare, comparing, type Vectors } from "../../core/search/meaning/vectors";
import { type Endpoint, EndpointFault, namedEndpoint } from "./endpoint";
import { requestVectors, TextFault } from "./request";

/** Gets the vectors that a call compares, from the cache where it can. */

/** A batch is small enough that a slow model finishes some batches in time, and those are kept. */
const BATCH = 32;
const SHORTEST_TRIED = 40;
/** A text that any model takes. */
export const PROBE = "decision";
/** The memory that a cached vector takes besides its numbers. */
const OVERHEAD_BYTES = 300;

/** Vectors by the hash of their text, the least recently used first. */
export class VectorCache {
  private readonly vectors = new Map<string, Float32Array>();
  private size = 0;

  constructor(private readonly mostBytes: number = LIMITS.keptVectorBytes) {}

  recall(text: string): Float32Array | undefined {
    const vector = this.vectors.get(hashOf(text));
    if (vector) this.keep(text, vector);
    return vector;
  }

  keep(text: string, vector: Float32Array): void {
    // Another size means another model, whose vectors cannot be compared with those that are kept.
    if (vector.length > 0 && vector.length !== this.size) this.vectors.clear();
    this.size = vector.length || this.size;
    const hash = hashOf(text);
    this.vectors.delete(hash);
    this.vectors.set(hash, vector);
    if (this.vectors.size * (OVERHEAD_BYTES + this.size * Float32Array.BYTES_PER_ELEMENT) > this.mostBytes)
      this.vectors.delete(this.vectors.keys().next().value as string);
  }
}

const hashOf = (text: string): string => createHash("sha256").update(text).digest("base64");

const CACHE = new VectorCache();

/** A refused batch is halved, and a refused text is shortened and at last given up, so that one spoils no other. */
async function embed(endpoint: Endpoint, texts: readonly string[], signal: AbortSignal): Promise<Float32Array[]> {
  try {
    return await requestVectors(endpoint, texts, signal);
  } catch (error) {
    if (!(error instanceof TextFault)) throw error;
  }
  // If this fails too, the texts were not the cause.
  await requestVectors(endpoint, [PROBE], signal);
  const [only = "", half] = [texts[0], texts.length >> 1];
  if (half > 0)
    return [
      ...(await embed(endpoint, texts.slice(0, half), signal)),
      ...(await embed(endpoint, texts.slice(half), signal)),
    ];
  return only.length > SHORTEST_TRIED ? embed(endpoint, [head(only, only.length >> 1)], signal) : [new Float32Array()];
}

async function gather(
  texts: readonly string[],
  cancelled: AbortSignal | undefined,
  cache: VectorCache,
): Promise<Vectors> {
  const endpoint = namedEndpoint();
  if (texts.length > LIMITS.embeddedTexts)
    throw new EndpointFault(`was not asked, since this call has more than ${LIMITS.embeddedTexts} texts to compare`);
  const vectors = new Map<string, Float32Array>();
  let size = 0;
  const add = (text: string, vector: Float32Array): void => {
    if (vector.length !== (size ||= vector.length) && vector.length > 0)
      throw new EndpointFault(`changed the size of its vectors from ${size} to ${vector.length}`);
    vectors.set(text, vector);
  };
  for (const text of texts) {
    const known = cache.recall(text);
    if (known) add(text, known);
  }
  const missing = texts.filter((text) => !vectors.has(text));
  const late = AbortSignal.timeout(Math.ceil(1000 * endpoint.seconds));
  const signal = AbortSignal.any([late, ...(cancelled ? [cancelled] : [])]);
  try {
    for (let from = 0; from < missing.length; from += BATCH) {
      const batch = missing.slice(from, from + BATCH);
      for (const [place, vector] of (await embed(endpoint, batch, signal)).entries()) {
        cache.keep(batch[place] as string, vector);
        add(batch[place] as string, vector);
      }
    }
  } catch (error) {
    if (!late.aborted) throw error;
    throw new EndpointFault(`timed out after ${endpoint.seconds} s, with ${vectors.size} of ${texts.length} vectors`);
  }
  return vectors;
}

/** An endpoint's fault as a value. Any other error is a bug or a cancelled call, and is thrown again. */
export function asFault(error: unknown): EndpointFault {
  if (error instanceof EndpointFault) return error;
  throw error;
}

export const vectorsFor = (
  texts: readonly string[],
  cancelled?: AbortSignal,
  cache = CACHE,
): Promise<Vectors | EndpointFault> => gather(texts, cancelled, cache).catch(asFault);

/** The way to compare these texts by their vectors, or the warning that there are none. */
export async function rankingOf(
  texts: readonly string[],
  cancelled: AbortSignal | undefined,
): Promise<{ compare?: Compare; faults?: readonly string[] }> {
  const vectors = await vectorsFor(texts, cancelled);
  return vectors instanceof EndpointFault
    ? { faults: [`Ranked by words alone: the embeddings endpoint ${vectors.message}.`] }
    : { compare: comparing(vectors) };
}

import { abbreviationsIn } from "./abbreviations";
import { tokenizeBytes } from "./tokenize-bytes";

/**
 * A document's tokens in order. There are no posting lists: running through three million integers takes a
 * few milliseconds, gives phrases for free, and leaves nothing to update when a file changes.
 */
export interface TextIndex {
  readonly tokens: Int32Array<ArrayBuffer>;
  /** For each passage of the outline, the position after its last token. */
  readonly passageEnds: Uint32Array<ArrayBuffer>;
  readonly abbreviations: readonly (readonly string[])[];
}

/** Plain data, so that another thread can do the work. */
export interface TextToIndex {
  readonly bytes: Uint8Array;
  /** For each passage, the offsets at which its searchable text begins and ends. */
  readonly spans: Uint32Array;
}

// One buffer serves every file of ordinary size, and only the part in use is copied out.
const sharedTokens = new Int32Array(1 << 18);

export function indexText({ bytes, spans }: TextToIndex): TextIndex {
  const tokens = bytes.length <= sharedTokens.length ? sharedTokens : new Int32Array(bytes.length);
  const passageEnds = new Uint32Array(spans.length / 2);
  let count = 0;
  for (let passage = 0; passage < passageEnds.length; passage++) {
    count = tokenizeBytes(bytes, spans[2 * passage] as number, spans[2 * passage + 1] as number, tokens, count);
    passageEnds[passage] = count;
  }
  return { tokens: tokens.slice(0, count), passageEnds, abbreviations: abbreviationsIn(bytes) };
}

import { Column, Kernel } from "../../kernels";
import type { Content } from "./content";
import { tokensInNewRun } from "./tokens";

/**
 * A document's tokens in order. There are no posting lists: running through three million integers takes a
 * few milliseconds, gives phrases for free, and leaves nothing to update when a file changes.
 */
export interface TextIndex {
  readonly tokens: Int32Array<ArrayBuffer>;
  /** For each passage of the outline, the position after its last token. */
  readonly passageEnds: Int32Array;
  /** Those that it spells out itself, as in "service level expectation (SLE)": the short form, then the long. */
  readonly abbreviations: readonly (readonly string[])[];
}

interface Tokenizer {
  readonly tokenize: (from: number, to: number, edges: number, tokens: number) => number;
  readonly tokenizeBlocks: (
    ...args: [...Parameters<Tokenizer["tokenize"]>, lineStarts: number, rows: number, blocks: number, ends: number]
  ) => number;
  readonly findAbbreviations: (from: number, to: number) => void;
}

const LOOK_BACK = 120;
const encoder = new TextEncoder();

/** The addresses of the capitals that `findAbbreviations` has met. */
const capitals: { start: number; end: number }[] = [];

/** The kernel finds the runs of word bytes, and asks only about one that it has not met. */
const kernel: Kernel<Tokenizer> = new Kernel("tokens", {
  tokenizeRun(start, end, address) {
    const tokens = tokensInNewRun(kernel.text(start, end));
    kernel.write(address, tokens);
    return tokens.length;
  },
  onAbbreviation: (start, end) => capitals.push({ start, end }),
});

function abbreviationsBetween(from: number, to: number): string[][] {
  kernel.call.findAbbreviations(from, to);
  return capitals.splice(0).flatMap(({ start, end }) => {
    const short = kernel.text(start, end).toLowerCase();
    const before = kernel.text(Math.max(from, start - 1 - LOOK_BACK), start).toLowerCase();
    const long = (before.match(/[a-z]+/g) ?? []).slice(-short.length);
    return long.map((word) => word[0]).join("") === short ? [[short, long.join(" ")]] : [];
  });
}

export function indexText({ bytes, lineStarts }: Content, cells: Int32Array): TextIndex {
  const blocks = cells.length / Column.Count;
  const size = bytes.length;
  const [text, edges, tokens, starts, rows, ends] = kernel.place(bytes, size + 2, size, lineStarts, cells, blocks);
  const count = kernel.call.tokenizeBlocks(text, text + size, edges, tokens, starts, rows, blocks, ends);
  return {
    tokens: kernel.integers(tokens, count).slice(),
    passageEnds: kernel.integers(ends, blocks).slice(),
    abbreviations: abbreviationsBetween(text, text + size),
  };
}

/** The same tokens as `tokensIn` gives, without stemming again the words that the documents have. */
export function tokenize(text: string): Int32Array {
  const bytes = encoder.encode(text);
  const [from, edges, tokens] = kernel.place(bytes, bytes.length + 2, bytes.length);
  return kernel.integers(tokens, kernel.call.tokenize(from, from + bytes.length, edges, tokens)).slice();
}

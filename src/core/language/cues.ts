import { type AST, RegExpParser } from "@eslint-community/regexpp";
import { groupBy } from "../base/collections";
import { passageAt, tokensOf } from "../document/navigation";
import type { Outline, Passage } from "../document/outline";
import { nextPassing, type Sieve, sieveFor, tokensIn } from "../document/text/tokens";

/**
 * Finds the passages in which a pattern may match by their tokens, so that the others are never decoded. The words to
 * look for are derived from the pattern, which must match whole words.
 */

/** Phrases, one of which every match holds. `isWhole` when they are all that it can match. */
interface Cues {
  readonly phrases: readonly string[];
  readonly isWhole: boolean;
}

/** Stands for letters that may be any. The word that it touches is no cue. */
const ANY_LETTERS = "\0";
const MOST_PHRASES = 40;
const exactly = (...phrases: string[]): Cues => ({ phrases: [...new Set(phrases)], isWhole: true });

/** Its longest run of known words. */
const knownWordsOf = (phrase: string): string =>
  phrase
    .split(/[^ ]*\0[^ ]*/)
    .map((run) => run.trim())
    .reduce((a, b) => (b.length > a.length ? b : a));

const worthOf = (phrases: readonly string[]): number => Math.min(...phrases.map((each) => knownWordsOf(each).length));

function cuesOfAny(alternatives: readonly AST.Alternative[]): Cues {
  const all = alternatives.map(({ elements }) => cuesOfSequence(elements));
  return { phrases: all.flatMap(({ phrases }) => phrases), isWhole: all.every(({ isWhole }) => isWhole) };
}

function cuesOf(node: AST.Element | AST.CharacterClassElement): Cues {
  switch (node.type) {
    case "Character":
      return exactly(String.fromCodePoint(node.value).replace(/\P{L}/u, " "));
    case "Assertion":
      return exactly(node.kind === "lookahead" || node.kind === "lookbehind" ? "" : " ");
    case "Group":
    case "CapturingGroup":
      return cuesOfAny(node.alternatives);
    case "CharacterClass":
      return node.negate ? exactly(ANY_LETTERS) : exactly(...node.elements.flatMap((each) => cuesOf(each).phrases));
    case "Quantifier": {
      const { phrases, isWhole } = cuesOf(node.element);
      if (isWhole && (node.max === 1 || phrases.every((phrase) => phrase === " ")))
        return exactly(...phrases, ...(node.min === 0 ? [""] : []));
      // A repeated word with its space leaves the words round it whole.
      return exactly(phrases.every((phrase) => /^ | $/.test(phrase)) ? ` ${ANY_LETTERS} ` : ANY_LETTERS);
    }
    default:
      return exactly(node.raw === "\\s" || node.raw === "\\W" ? " " : ANY_LETTERS);
  }
}

/** Spells the elements out while the spellings are few, and then keeps the stretch that tells most. */
function cuesOfSequence(elements: readonly AST.Element[]): Cues {
  const stretches: (readonly string[])[] = [];
  let open: readonly string[] = [""];
  for (const { phrases, isWhole } of elements.map(cuesOf)) {
    if (!isWhole) stretches.push(open, phrases);
    else if (open.length * phrases.length > MOST_PHRASES && open.length > 1) stretches.push(open);
    else {
      open = open.flatMap((start) => phrases.map((phrase) => start + phrase));
      continue;
    }
    open = isWhole ? phrases : [""];
  }
  const best = [open, ...stretches].reduce((a, b) => (worthOf(b) > worthOf(a) ? b : a));
  return { phrases: best, isWhole: stretches.length === 0 };
}

/** The runs of tokens, one of which every match of some patterns holds. An empty one means that any text may match. */
function cueTokensOf(...patterns: readonly (RegExp | string)[]): number[][] {
  const phrases = patterns.flatMap((each) => {
    const source = typeof each === "string" ? each : each.source;
    return cuesOfAny(new RegExpParser().parsePattern(source).alternatives).phrases.map(knownWordsOf);
  });
  return [...new Set(phrases)].map(tokensIn);
}

/** Gives the first position in a stretch of tokens at which a pattern may match, or else its end. */
export type CueFinder = (tokens: Int32Array, from: number, to: number) => number;

export function cueFinder(...patterns: readonly (RegExp | string)[]): CueFinder {
  let known: { cues: Map<number | undefined, number[][]>; sieve: Sieve } | undefined;
  return (tokens, from, to) => {
    if (!known) {
      const cues = groupBy(cueTokensOf(...patterns), ([first]) => first);
      if (cues.has(undefined)) throw new Error("A pattern has no word that every match holds.");
      known = { cues, sieve: sieveFor(cues.keys()) };
    }
    const { cues, sieve } = known;
    const standsAt = (position: number): boolean | undefined =>
      cues.get(tokens[position])?.some((cue) => cue.every((token, at) => tokens[position + at] === token));
    let position = nextPassing(tokens, sieve, from, to);
    while (position < to && !standsAt(position)) position = nextPassing(tokens, sieve, position + 1, to);
    return position;
  };
}

/** Finds a cue only where another stands within `reach` tokens of it. */
export const near =
  (find: CueFinder, findOther: CueFinder, reach: number): CueFinder =>
  (tokens, from, to) => {
    for (let at = find(tokens, from, to); at < to; at = find(tokens, at + 1, to)) {
      const end = Math.min(tokens.length, at + 1 + reach);
      if (findOther(tokens, Math.max(0, at - reach), end) < end) return at;
    }
    return to;
  };

/** The indexes of the passages in which a cue stands. */
export function cuedIn({ index: { tokens, passageEnds } }: Outline, find: CueFinder): number[] {
  const found: number[] = [];
  for (let position = 0, passage = 0; (position = find(tokens, position, tokens.length)) < tokens.length;) {
    while ((passageEnds[passage] as number) <= position) passage++;
    found.push(passage);
    position = passageEnds[passage] as number;
  }
  return found;
}

export function passageFinder(...patterns: readonly (RegExp | string)[]): (outline: Outline) => Passage[] {
  const find = cueFinder(...patterns);
  return (outline) => cuedIn(outline, find).map((index) => passageAt(outline, index));
}

export function passageTester(...patterns: readonly (RegExp | string)[]): (passage: Passage) => boolean {
  const find = cueFinder(...patterns);
  return (passage) => {
    const tokens = tokensOf(passage.section.outline, passage.index);
    return find(tokens, 0, tokens.length) < tokens.length;
  };
}

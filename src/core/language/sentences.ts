import { anyOf, globalPattern, matchesIn, pattern } from "../base/pattern";
import { filledIn } from "../document/formats/format";

/** The one splitter of plain text into sentences and clauses. Nothing inside brackets ends one. */

/** A stretch of text and its offset in the whole. */
export interface Span {
  readonly text: string;
  readonly at: number;
}

export const slice = ({ text, at }: Span, start: number, end?: number): Span => ({
  text: text.slice(start, end),
  at: at + start,
});

/** Hides what stands in brackets, keeping offsets, so that a search sees only the outer level. */
export function outerLevel(text: string, filling = "_"): string {
  const opened: number[] = [];
  const insides: { at: number; end: number }[] = [];
  for (const { 0: bracket, index } of matchesIn(text, /[()]/g)) {
    if (bracket === "(") opened.push(index + 1);
    else if (opened.length > 0) insides.push({ at: opened.pop() as number, end: index });
  }
  return filledIn(
    text,
    insides.sort((a, b) => a.at - b.at),
    filling,
  );
}

/** Splits at a global pattern, but never inside brackets. */
export function splitOutside(span: Span, separator: RegExp): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (const { 0: found, index } of matchesIn(outerLevel(span.text), separator)) {
    spans.push(slice(span, start, index));
    start = index + found.length;
  }
  return [...spans, slice(span, start)].filter(({ text }) => text.trim() !== "");
}

/** A span up to the first match outside brackets. */
export const upToOutside = (span: Span, stop: RegExp): Span => slice(span, 0, stop.exec(outerLevel(span.text))?.index);

const ABBREVIATION = String.raw`\b${anyOf`e\.g, i\.e, vs, cf, est, approx, incl, [A-Z]`}|(?:^|\n)[ \t]{0,12}\d{1,3}`;
// Whatever closes a sentence's markup or quotation goes with it.
const FULL_STOP = String.raw`[.!?](?<!(?:${ABBREVIATION})\.)(?<!(?:\betc\.|\.\.|\?)(?=\W{0,4} \p{Ll}))[*_\x60"”')\]]{0,4}(?=\s|$)|[。！？]`;
const BEFORE_A_FIELD = String.raw`\n(?=[A-Z][\w ]{1,30}:)`;
const SENTENCE_BREAK = new RegExp(String.raw`(?<stop>${FULL_STOP})\s*|\n\n+|${BEFORE_A_FIELD}`, "gu");

/** A sentence on one line, without its full stop. */
export interface Sentence extends Span {
  /** The offset after its full stop. */
  readonly end: number;
}

export function sentencesOf(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  let at = 0;
  const add = (stop: number, end: number): void => {
    const own = text.slice(at, stop);
    if (own.trim() !== "") sentences.push({ text: own.replaceAll("\n", " "), at, end });
  };
  for (const { 0: gap, index, groups } of matchesIn(outerLevel(text), SENTENCE_BREAK)) {
    add(index, index + (groups?.["stop"]?.length ?? 0));
    at = index + gap.length;
  }
  add(text.length, text.length);
  return sentences;
}

/** The first sentences of a text, up to the first after which it is enough. */
export const sentencesUpTo = (text: string, isEnough: (end: number) => boolean): string =>
  text.slice(0, sentencesOf(text).find(({ end }) => isEnough(end))?.end);

/** The offset after the last sentence that ends before `limit`, or 0. */
export const lastSentenceEnd = (text: string, limit: number): number =>
  sentencesOf(text.slice(0, limit + 1)).findLast(({ end }) => end <= limit && end < text.length)?.end ?? 0;

/** A full clause ends at a stop or a semicolon. Within it, a dash, a colon or a conjunction sets off a lesser one. */
const FULL_CLAUSE_BREAK = new RegExp(`${FULL_STOP}|[;；]`, "gu");
export const DASH = " (?:[—–]|-{1,2}) ";
export const CLAUSE_BREAK = globalPattern`[;:](?= |$)|[|—–→；，]|(?<!\w)\(|(?<!\()\)| -{1,2} |,(?= )|(?= ${anyOf`so, but, because, while`} )`;

/** No clause is longer, and a bound keeps a text with many verbs linear. */
const CLAUSE_CHARS = 300;

/** The words of its full clause that come before an offset. */
export function clauseBefore(text: string, offset: number): string {
  const near = text.slice(Math.max(0, offset - CLAUSE_CHARS), offset);
  const last = matchesIn(outerLevel(`${near}_`), FULL_CLAUSE_BREAK).at(-1);
  return near.slice(last ? last.index + last[0].length : 0);
}

/** Those from an offset on, with the stop that ends them, or up to the bracket that they stand in. */
export function clauseAfter(text: string, offset: number, most = CLAUSE_CHARS): string {
  const near = text.slice(offset, offset + most);
  const outer = outerLevel(near);
  const [stop] = matchesIn(outer, FULL_CLAUSE_BREAK);
  const closed = outer.search(/(?<![(_])\)/) + 1;
  return near.slice(0, Math.min(stop ? stop.index + stop[0].length : Infinity, closed || Infinity));
}

/** A text up to its first stop, semicolon or dash. */
export const firstClauseOf = (text: string): string =>
  upToOutside({ text: clauseAfter(text, 0, text.length), at: 0 }, pattern`${DASH}`).text.replace(
    /(?<!\.\.?)[\s.;。:,]+$/,
    "",
  );

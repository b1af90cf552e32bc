/** Builds regular expressions from word lists and named parts, so that they can be read. */

/** Pattern source for any one of the phrases, which are set apart by a comma and white space. */
export const anyOf = (list: TemplateStringsArray, ...parts: string[]): string =>
  `(?:${String.raw(list, ...parts)
    .trim()
    .split(/,\s+/)
    .join("|")})`;

/** A pattern that ignores case. */
export const pattern = (source: TemplateStringsArray, ...parts: string[]): RegExp =>
  new RegExp(String.raw(source, ...parts), "i");

/** The same, for `matchesIn` and `replace`. */
export const globalPattern = (source: TemplateStringsArray, ...parts: string[]): RegExp =>
  new RegExp(String.raw(source, ...parts), "gi");

/** What `matchAll` gives, without its copy of the pattern. For a long one that costs more than the matching. */
export function matchesIn(text: string, global: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  global.lastIndex = 0;
  for (let match; (match = global.exec(text));) {
    matches.push(match);
    if (match[0] === "") global.lastIndex += (text.codePointAt(match.index) ?? 0) > 0xffff && global.unicode ? 2 : 1;
  }
  return matches;
}

export const matchesAny = (patterns: readonly RegExp[], text: string): boolean =>
  patterns.some((each) => each.test(text));

/** The text up to the first match, or all of it. */
export const upTo = (text: string, stop: RegExp): string => text.slice(0, stop.exec(text)?.index);

/** `\b` knows no accents, and a script without spaces has no word ends to look for. */
const NOT_INSIDE_A_WORD = "(?<![a-zà-ÿ](?=[a-zà-ÿ]))";

/** The source of a pattern that matches `words` only as whole words, in any of our languages. */
export const asWords = (words: string): string => `${NOT_INSIDE_A_WORD}(?:${words})${NOT_INSIDE_A_WORD}`;

/** A Chinese or Japanese character, near enough. A pattern that ignores case compiles slowly with a wide range. */
export const IDEOGRAPH = String.raw`[^\0-\xff]`;

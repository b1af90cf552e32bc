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

/** The same, for `matchAll` and `replace`. */
export const globalPattern = (source: TemplateStringsArray, ...parts: string[]): RegExp =>
  new RegExp(String.raw(source, ...parts), "gi");

export const matchesAny = (patterns: readonly RegExp[], text: string): boolean =>
  patterns.some((each) => each.test(text));

/** The text up to the first match, or all of it. */
export const upTo = (text: string, stop: RegExp): string => text.slice(0, stop.exec(text)?.index);

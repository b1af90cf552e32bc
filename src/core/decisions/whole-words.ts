/** `\b` knows no accents, and a script without spaces has no word ends to look for. */
const NOT_INSIDE_A_WORD = "(?<![a-zà-ÿ](?=[a-zà-ÿ]))";

/** The source of a pattern that matches `words` only as whole words, in any of our languages. */
export const asWords = (words: string): string => `${NOT_INSIDE_A_WORD}(?:${words})${NOT_INSIDE_A_WORD}`;

/** A Chinese or Japanese character, near enough. A pattern that ignores case compiles slowly with a wide range. */
export const IDEOGRAPH = String.raw`[^\0-\xff]`;

/** `\b` knows no accents, and a script without spaces has no word ends to look for. */
const WORD_BEGINS = "(?<![a-zà-ÿ])(?=[a-zà-ÿ])|(?=[^\\0-\\u2e7f])";
const WORD_ENDS = "(?![a-zà-ÿ])|(?<=[^\\0-\\u2e7f])";

/** The source of a pattern that matches `words` only as whole words, in any of our languages. */
export const asWords = (words: string): string => `(?:${WORD_BEGINS})(?:${words})(?:${WORD_ENDS})`;

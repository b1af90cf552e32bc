// Whatever closes a sentence's markup or brackets goes with it.
const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|vs|cf|etc|approx|incl|[A-Z])|(?:^|\n)[ \t]{0,12}\d{1,3})[.!?][*_`"”')\]]{0,4}(?=\s|$)|[。！？]/g;

/** The offset after each sentence. */
export const sentenceEndsIn = (text: string): number[] =>
  Array.from(text.matchAll(SENTENCE_END), ({ 0: stop, index }) => index + stop.length);

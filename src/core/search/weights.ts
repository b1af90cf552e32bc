/** The constants of BM25 and its fields, at their usual values. None is fitted. */
export const BM25 = {
  /** A synonym, against 1 for the word that was asked for. */
  synonym: 0.6,
  /** A framing word such as "strategy", against 1 for a word that names the topic. */
  framingWord: 0.4,
  /** How fast repeats of a word stop counting, and how much length counts against them: k1 and b. */
  saturation: 1.1,
  length: 0.7,
  /** A word in the headings above a passage, in the title or in the repo's name, as so many uses in the passage. */
  heading: 0.7,
  title: 0.35,
  repoName: 0.7,
  // Fixed, not averaged over the files, so that one repo's style does not shift another's scores.
  passageTokens: 40,
  statingTokens: 100,
  unitTokens: 300,
  documentTokens: 1200,
};

export const perUse = (tokens: number, typical: number): number =>
  1 / (1 - BM25.length + (BM25.length * tokens) / typical);
